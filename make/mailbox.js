// Replaces a part of Emscripten's runtime. Its own waits on the memory for word from other threads,
// which throws when the memory is not shared. Without it they send a message instead, as they do in
// any browser that lacks Atomics.waitAsync.
addToLibrary({ _emscripten_thread_mailbox_await: () => {} });
