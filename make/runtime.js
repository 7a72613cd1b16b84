// Replaces parts of Emscripten's runtime in the browser builds.
addToLibrary({
  // Its own waits on the memory for word from other threads, which throws when the memory is not
  // shared. Without it they send a message, as in any browser that lacks Atomics.waitAsync.
  _emscripten_thread_mailbox_await: () => {},

  // The core prints nothing, and its workers neither exit nor start threads. The code for those
  // would add 2 KB to every embed.
  fd_write__deps: [],
  fd_write: () => abort('the core has no output'),
  $proxyToMainThread__deps: [],
  $proxyToMainThread: () => abort('a worker called the main thread'),
});
