import{a}from"./chunk-F46TZP3O.js";import"./chunk-T3LR2DSO.js";import"./chunk-66PFRAHS.js";import"./chunk-DL4ZWJ7B.js";export{a as tracePicture};
