import { join } from 'node:path';
import { ROOT } from '../support/cli.mjs';
import { testIn } from './other-browsers.mjs';

await testIn(
  'Firefox',
  join(ROOT, 'build/geckodriver'),
  { 'moz:firefoxOptions': { args: ['-headless'], binary: process.env.FIREFOX || undefined } },
  { hasThreads: true },
);
