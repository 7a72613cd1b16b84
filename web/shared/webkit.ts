// WebKit treats shared memory in its own way, which no feature test shows.

/** True in Safari and in every browser on iOS. Chromium gives its version of WebKit as 537. */
export const isWebKit = (): boolean => /AppleWebKit\/6/.test(navigator.userAgent);
