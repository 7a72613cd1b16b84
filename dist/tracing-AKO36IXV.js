import{a}from"./chunk-Q5K7VP2J.js";import"./chunk-V7E55CAR.js";import"./chunk-NCKCF5OE.js";export{a as tracePicture};
