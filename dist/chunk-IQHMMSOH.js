var t=class{last=Promise.resolve();take(e){let s=this.last.then(e);return this.last=s.catch(()=>{}),s}};export{t as a};
