function l(e){return e instanceof Error?e.message:String(e)}export{l as a};
