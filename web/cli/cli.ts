#!/usr/bin/env node
// The npm package's command: `serve`, or else the C command line, compiled to wasm.

import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { serve } from './serve.ts';

const [command, ...args] = process.argv.slice(2);
if (command === 'serve' && !args.includes('--help'))
  serve(fileURLToPath(new URL('.', import.meta.url)), args);
else createRequire(import.meta.url)('./cli-core.cjs');
