// The frame loop under simulated screens from 30 to 240 Hz.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource } from './support/source.mjs';

const { Loop } = await importSource('web/engine/loop.ts');
const { Screen } = await importSource('web/engine/screen.ts');

const [WIDTH, HEIGHT] = [1600, 1000];

/** A loop whose frames cost `load.ms` at full size, on a clock that only `watch` moves. */
function simulated(t, hertz, load) {
  let [now, ticks, owed, pixels] = [0, 0, 0, 1];
  let waiting;
  t.mock.method(performance, 'now', () => now);
  globalThis.requestAnimationFrame = (callback) => (waiting = callback);
  globalThis.ImageData = class {};
  const pulse = { render_ms: 0 };
  const core = {
    advance(ms) {
      const due = Math.floor(owed + 0.06 * ms + 1e-6);
      [owed, ticks] = [owed + 0.06 * ms - due, ticks + due];
      return due;
    },
    resize: (width, height) => (pixels = (width * height) / (WIDTH * HEIGHT)),
    composeDraft() {},
    render() {
      pulse.render_ms = load.ms * pixels;
      now += pulse.render_ms;
    },
    takeChanges: () => new Int32Array(),
    pixels: () => new Uint8ClampedArray(4),
  };
  const reporter = {
    running: true,
    pulse,
    state: { options: { rate: 1, threads: 1 } },
    sendState() {},
    sendPulse() {},
    sendCamera: () => ({ gliding: false }),
  };
  const screen = new Screen(core);
  screen.resize({ width: WIDTH, height: HEIGHT, ratio: 2, full: false });
  const loop = new Loop(core, screen, reporter, assert.fail);
  loop.inSight = true;
  loop.wake();
  return (seconds) => {
    const [end, frames] = [now + 1000 * seconds, screen.frames];
    while (now < end) {
      now = ((Math.floor((now * hertz) / 1000 + 1e-6) + 1) * 1000) / hertz;
      waiting(now);
    }
    return { width: screen.width, rate: (screen.frames - frames) / seconds };
  };
}

for (const hertz of [30, 50, 60, 75, 90, 100, 120, 144, 240]) {
  test(`at ${hertz} Hz a light load keeps every pixel, and has a frame for each refresh`, (t) => {
    const { width, rate } = simulated(t, hertz, { ms: 2 })(20);
    assert.equal(width, WIDTH);
    assert.ok(Math.abs(rate - hertz) < 1, `${rate}`);
  });

  test(`at ${hertz} Hz the resolution falls only under a heavy load, and recovers`, (t) => {
    const load = { ms: 12 };
    const watch = simulated(t, hertz, load);
    assert.equal(watch(20).width, WIDTH);
    load.ms = 40;
    assert.ok(watch(20).width < WIDTH);
    load.ms = 5;
    assert.equal(watch(60).width, WIDTH);
  });
}
