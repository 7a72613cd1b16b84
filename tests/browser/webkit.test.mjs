// `make webkit`. WebKitGTK has no SharedArrayBuffer unless it is switched on, so it gets one thread.

import { testIn } from './other-browsers.mjs';

await testIn('WebKitGTK', 'WebKitWebDriver', {}, { hasThreads: false });
