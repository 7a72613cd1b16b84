import{a as i,b as l}from"./chunk-L6ZB2Z2F.js";import{f as o}from"./chunk-KICTAABH.js";import{c as n}from"./chunk-DL4ZWJ7B.js";function s(t){let e=/^title ([^\n]+)/m.exec(t)?.[1]??"Untitled";return e.startsWith('"')?e.slice(1,-1).replace(/\\(["\\])/g,"$1"):e}function x(t){let e=t.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu," ").trim(),r=new TextEncoder().encode(e).length;if(r>n.title_bytes)throw new Error(`A title may have ${n.title_bytes} bytes, and this one has ${r}. A letter from A to Z takes one byte, and others take up to four.`);return`title ${o(e)}`}function $(t,e){return t.replace(/^title [^\n]*\n/m,"").replace(`
`,()=>`
${e}
`)}function b(t){i(`${l(s(t))}.colony`,t)}export{s as a,x as b,$ as c,b as d};
