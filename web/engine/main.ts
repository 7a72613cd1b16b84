// The engine's script. It is a worker's main script, the script of each of that worker's threads
// (which Emscripten's glue starts by itself), and as a last resort a script on the page.

import glue from 'formicary-glue';
import type { Request } from '../shared/protocol.ts';
import { engineOf } from './engine.ts';

if (typeof document !== 'undefined') {
  globalThis.formicaryEngine = engineOf(glue);
} else if (self.name !== 'em-pthread') {
  const engine = engineOf(glue)((message) => self.postMessage(message));
  self.onmessage = (event: MessageEvent<Request>) => engine.receive(event.data);
}
