import{a}from"./chunk-7HL3Z3D2.js";import"./chunk-73KO3OPM.js";import"./chunk-66PFRAHS.js";import"./chunk-DL4ZWJ7B.js";export{a as tracePicture};
