// The oldest browsers that Formicary runs in. `make lint` checks these against compatibility data.

export const OLDEST = { chrome: 108, firefox: 113, safari: 16.4 };
export const BROWSER_FLOOR = `Chrome ${OLDEST.chrome}, Firefox ${OLDEST.firefox}, Safari ${OLDEST.safari} or later`;
