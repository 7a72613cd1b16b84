import{g as t}from"./chunk-DL4ZWJ7B.js";var s=e=>e.startsWith("slime-"),S=["slime",...Object.keys(t).filter(s)];export{s as a,S as b};
