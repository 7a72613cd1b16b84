// Lets the command line in Node use pipes. Emscripten takes every opened file to be seekable, and
// every write to be whole. But Node makes its standard streams non-blocking, so a write into a full
// pipe is short or is refused.
Module.preRun = () => {
  const WAIT_MS = 1;
  const { open, read, write } = FS;
  const neverChanges = new Int32Array(new SharedArrayBuffer(4));

  function whenReady(transfer) {
    for (;;) {
      try {
        return transfer();
      } catch (error) {
        if (error.errno !== ERRNO_CODES.EAGAIN) throw error;
        Atomics.wait(neverChanges, 0, 0, WAIT_MS);
      }
    }
  }

  FS.open = (...args) => {
    const stream = open(...args);
    stream.seekable = require('node:fs').fstatSync(stream.nfd).isFile();
    return stream;
  };
  FS.read = (...args) => whenReady(() => read(...args));
  FS.write = (stream, buffer, offset, length) => {
    for (let done = 0; done < length; )
      done += whenReady(() => write(stream, buffer, offset + done, length - done));
    return length;
  };
};
