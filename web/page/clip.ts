// Records the colony as a video.

import { make } from '../shared/dom.ts';

const FORMATS = ['video/webm;codecs=vp8', 'video/mp4', 'video/webm'];
const LONGEST_SIDE = 1280;
const FRAMES_PER_SECOND = 30;
export const LONGEST_CLIP_SECONDS = 30;

export interface Recording {
  stop(): void;
  clip: Promise<Blob>;
}

/** Films a copy, because the colony's own canvas belongs to a worker and changes its resolution. */
export function record(colony: Element): Recording {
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
    if (canvas) context?.drawImage(canvas, 0, 0, copy.width, copy.height);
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
