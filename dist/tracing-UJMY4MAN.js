import{a}from"./chunk-XDWVNROW.js";import"./chunk-67GLNQXE.js";import"./chunk-HUFRZKRM.js";export{a as tracePicture};
