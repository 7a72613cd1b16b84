// How long a reader waits for an embed. This Chromium has no driver: one holds up each new frame
// and worker until its debugger has attached.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromiumPath, until } from '../support/chromium.mjs';
import { blog, host, iframe } from '../support/hosts.mjs';

const FLAGS = [
  '--headless',
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
/** Gives the browser time to finish starting. */
const LOBBY = '<meta http-equiv="refresh" content="3; url=/">';
const STOPWATCH = `<script>
  let sent;
  onmessage = ({ data }) => {
    if (data.event === 'stats' && data.detail.frames) sent ??= fetch('/ms/' + performance.now());
  };
</script>`;

/** Milliseconds from asking for a blog post until its iframe reports a frame, in a fresh profile. */
export async function firstFrame(headers) {
  const post = await blog(STOPWATCH + iframe(await host({ headers })), {
    pages: { '/lobby': LOBBY },
  });
  const profile = mkdtempSync(join(tmpdir(), 'formicary-'));
  const browser = spawn(
    chromiumPath(),
    [...FLAGS, `--user-data-dir=${profile}`, `${post.url}lobby`],
    { stdio: ['ignore', 'ignore', 'pipe'] },
  );
  // Its children share the pipe, so this also waits until they have stopped writing to the profile.
  browser.stderr.resume();
  const closed = once(browser, 'close');
  try {
    const { pathname } = await until(() =>
      post.requests.find((request) => request.pathname.startsWith('/ms/')),
    );
    return Number(pathname.slice('/ms/'.length));
  } finally {
    browser.kill();
    await closed;
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  }
}
