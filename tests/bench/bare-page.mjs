// The floor that the browser sets: a page that draws nothing, and whose worker presents the top
// `share` of a picture in shared memory for each frame, a band at a time.

/** Runs in the worker. */
function present({ data: { canvas, share, frames } }) {
  const { width, height } = canvas;
  const context = canvas.getContext('2d', { alpha: false });
  const pixels = new Uint8ClampedArray(new SharedArrayBuffer(4 * width * height)).fill(255);
  const band = new ImageData(width, 8);
  const frame = () => {
    for (let top = 0; top < share * height; top += band.height) {
      band.data.set(pixels.subarray(4 * width * top, 4 * width * (top + band.height)));
      context.putImageData(band, 0, top);
    }
    Atomics.add(frames, 0, 1);
    requestAnimationFrame(frame);
  };
  frame();
}

/** Runs in the page. `framesPresented[0]` counts the frames. */
function start(source, share) {
  const canvas = document.querySelector('canvas').transferControlToOffscreen();
  const frames = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(URL.createObjectURL(new Blob([`onmessage = ${source}`])));
  worker.postMessage({ canvas, share, frames }, [canvas]);
  globalThis.framesPresented = frames;
}

export const barePage = (share) =>
  `<canvas width="2240" height="1616" style="position:fixed;top:0;left:0;width:1120px"></canvas>
   <script>(${start})(${JSON.stringify(String(present))}, ${share})</script>`;
