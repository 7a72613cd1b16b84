// Records the colony as a video.

import { button, make, setText } from '../../shared/dom.ts';
import { downloadFile } from '../common/files.ts';
import type { Workspace } from '../workspace.ts';

// H.264 in MP4 plays nearly everywhere.
const FORMATS = ['video/mp4;codecs=avc1', 'video/mp4', 'video/webm;codecs=vp8', 'video/webm'];
const LONGEST_SIDE = 1280;
const FRAMES_PER_SECOND = 30;
const LONGEST_CLIP_SECONDS = 30;

interface Recording {
  stop(): void;
  clip: Promise<Blob>;
}

/** Films a copy, because the colony's own canvas belongs to a worker and changes its resolution. */
function record(colony: Element, onFrame: () => void): Recording {
  const mimeType = FORMATS.find((format) => globalThis.MediaRecorder?.isTypeSupported(format));
  if (!mimeType) throw new Error('This browser cannot record video.');
  const scale = Math.min(
    devicePixelRatio,
    LONGEST_SIDE / Math.max(colony.clientWidth, colony.clientHeight),
  );
  const even = (length: number) => 2 * Math.round((length * scale) / 2);
  const copy = make('canvas', {
    width: even(colony.clientWidth),
    height: even(colony.clientHeight),
  });
  const context = copy.getContext('2d', { alpha: false });
  const film = setInterval(() => {
    const canvas = colony.shadowRoot?.querySelector('canvas');
    if (!canvas?.width) return;
    // A clip keeps its size, so after a resize it shows the middle of the picture, unstretched.
    const cover = Math.max(copy.width / canvas.width, copy.height / canvas.height);
    const [width, height] = [canvas.width * cover, canvas.height * cover];
    context?.drawImage(canvas, (copy.width - width) / 2, (copy.height - height) / 2, width, height);
    onFrame();
  }, 1000 / FRAMES_PER_SECOND);

  const recorder = new MediaRecorder(copy.captureStream(), { mimeType, videoBitsPerSecond: 8e6 });
  const stop = () => recorder.state !== 'inactive' && recorder.stop();
  const limit = setTimeout(stop, LONGEST_CLIP_SECONDS * 1000);
  const clip = new Promise<Blob>((resolve, reject) => {
    recorder.ondataavailable = ({ data }) =>
      data.size ? resolve(data) : reject(new Error('The clip was too short to hold a frame.'));
    recorder.onerror = () => reject(new Error('The browser stopped recording.'));
  }).finally(() => {
    clearInterval(film);
    clearTimeout(limit);
  });
  recorder.start();
  return { stop, clip };
}

/** While it records, a badge on the picture shows the time and stops it, whichever tab is open. */
export function recordButton(workspace: Workspace): HTMLElement {
  let recording: Recording | undefined;
  const label = `Record a clip (up to ${LONGEST_CLIP_SECONDS} s)`;
  const badge = button('', () => recording?.stop());
  badge.className = 'recording';

  async function start(): Promise<void> {
    const began = performance.now();
    const showTime = () =>
      setText(badge, `● ${Math.floor((performance.now() - began) / 1000)} s. Stop`);
    recording = record(workspace.colony, showTime);
    showTime();
    setText(control, 'Stop and save the clip');
    workspace.colony.after(badge);
    const clip = await recording.clip.finally(() => {
      recording = undefined;
      badge.remove();
      setText(control, label);
    });
    downloadFile(`${workspace.stem}.${clip.type.includes('mp4') ? 'mp4' : 'webm'}`, clip);
  }
  const control = button(label, () => (recording ? recording.stop() : workspace.attempt(start)));
  return control;
}
