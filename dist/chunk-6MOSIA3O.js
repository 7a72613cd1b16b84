function s(n){return(n.match(/"(?:[^"]|"")*"|[^,]+/g)??[]).map(r=>r.replace(/^"|"$/g,"").replaceAll('""','"'))}function w(n){let[r="",...a]=n.trimEnd().split(`
`),l=a.map(t=>t.split(","));return new Map(s(r).map((t,e)=>[t,l.map(p=>p[e]?Number(p[e]):null)]))}export{s as a,w as b};
