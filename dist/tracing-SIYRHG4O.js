import{a}from"./chunk-E7T6NTXO.js";import"./chunk-SHXWIBG2.js";import"./chunk-ORNHFUKX.js";export{a as tracePicture};
