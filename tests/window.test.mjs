// Drives the real SDL window under Xvfb.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { until } from './support/chromium.mjs';
import { NATIVE, scratchFolder } from './support/cli.mjs';

/** Starts an X server that keeps its screen in `folder`. */
async function startDisplay(t, folder) {
  // Left to itself, the server resets when its last client leaves, and drops any that is connecting.
  const options = '-noreset -nolisten tcp -displayfd 1 -screen 0 1280x720x24'.split(' ');
  const server = spawn('Xvfb', [...options, '-fbdir', folder]);
  t.after(() => server.kill());
  const [number] = await once(server.stdout, 'data');
  // The file ends with the screen's last row.
  const lastRow = () => readFileSync(join(folder, 'Xvfb_screen0')).subarray(-4 * 1280);
  return { name: `:${String(number).trim()}`, isPainted: () => lastRow().some(Boolean) };
}

test('a slider, a brush and the console change the scene that the window saves', async (t) => {
  const cwd = scratchFolder();
  const display = await startDisplay(t, cwd);
  const env = { ...process.env, DISPLAY: display.name, SDL_VIDEODRIVER: 'x11' };
  const stdio = ['ignore', 'ignore', 'inherit'];
  const window = spawn(NATIVE[0], ['view', 'classic'], { cwd, env, stdio });
  t.after(() => window.kill('SIGKILL'));
  const xdotool = (...args) => execFileSync('xdotool', args.map(String), { env, encoding: 'utf8' });
  const drag = (x1, y1, x2, y2) =>
    xdotool('mousemove', x1, y1, 'mousedown', 1, 'mousemove', x2, y2, 'mouseup', 1);
  // SDL may replace its window before the first frame, and the panel has no place until then.
  await until(display.isPainted);
  const id = xdotool('search', '--onlyvisible', '--name', 'Formicary').trim();
  xdotool('windowfocus', '--sync', id);

  drag(1100, 217, 1279, 300);
  xdotool('key', '3');
  drag(200, 500, 400, 500);
  xdotool('windowsize', '--sync', id, 900, 600, 'key', 'grave');
  for (const [text, key] of [
    ['set wan', 'Tab'],
    ['0.25', 'Return'],
    ['save kept.colony', 'Return'],
  ]) {
    xdotool('type', text);
    xdotool('key', key);
  }
  const saved = await until(() => readFileSync(join(cwd, 'kept.colony'), 'utf8'));
  assert.match(saved, /^set speed 400$/m);
  assert.match(saved, /^set wander 0.25$/m);
  assert.match(saved, /^wall line .* group=stroke-1$/m);
  window.kill('SIGINT');
  assert.deepEqual(await once(window, 'exit'), [0, null]);
});
