import{a}from"./chunk-PXTKJDTI.js";import"./chunk-YI4IFKEB.js";import"./chunk-IKY2H74I.js";export{a as tracePicture};
