// Prints each failure and slow test, a line for each file, and last "N passed, N failed".

import { relative } from 'node:path';
import { inspect } from 'node:util';

const SLOW_MS = 5000;

export default async function* reporter(events) {
  const count = { 'test:pass': 0, 'test:fail': 0 };
  let file;
  for await (const { type, data } of events) {
    if (type === 'test:stderr') yield data.message;
    if (!(type in count)) continue;
    if (data.file !== file) yield `${relative('.', data.file ?? '')}\n`;
    if (data.details.duration_ms > SLOW_MS)
      yield `  ${Math.round(data.details.duration_ms / 1000)} s: ${data.name}\n`;
    file = data.file;
    count[type]++;
    if (type === 'test:fail')
      yield `FAILED: ${data.name}\n${inspect(data.details.error.cause ?? data.details.error)}\n\n`;
  }
  yield `${count['test:pass']} passed, ${count['test:fail']} failed\n`;
  if (count['test:fail']) process.exitCode = 1;
}
