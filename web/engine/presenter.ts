// Keeps a canvas equal to the core's picture, by copying the boxes of it that have changed.

const BAND_PIXELS = 16384;
const MOST_BAND_ROWS = 64;

interface Picture {
  pixels: Uint8ClampedArray;
  width: number;
  height: number;
}

type Box = [left: number, top: number, right: number, bottom: number];

export class Presenter {
  /** Whether the canvas holds the picture that was last presented. */
  private isCurrent = false;
  private band?: ImageData;

  /** A browser may take a canvas's pixels away. It comes back blank, and `redraw` is called. */
  constructor(
    private readonly context: OffscreenCanvasRenderingContext2D,
    redraw: () => void,
  ) {
    context.canvas.addEventListener('contextrestored', () => {
      this.isCurrent = false;
      redraw();
    });
  }

  /** `changes` has four numbers for each box. */
  present(picture: Picture, changes: Int32Array): void {
    const { context } = this;
    const { pixels, width, height } = picture;
    if (context.canvas.width !== width || context.canvas.height !== height) {
      Object.assign(context.canvas, { width, height });
      this.isCurrent = false;
    }
    const boxes = this.isCurrent ? changes : Int32Array.of(0, 0, width, height);
    const image =
      pixels.buffer instanceof ArrayBuffer && new ImageData(pixels as ImageDataArray, width);
    for (let i = 0; i < boxes.length; i += 4) {
      const box = [boxes[i], boxes[i + 1], boxes[i + 2], boxes[i + 3]] as Box;
      const [left, top, right, bottom] = box;
      if (image) context.putImageData(image, 0, 0, left, top, right - left, bottom - top);
      else this.putInBands(picture, box);
    }
    this.isCurrent = true;
  }

  /** ImageData refuses shared memory. A band at a time, the copy stays in the processor's cache. */
  private putInBands({ pixels, width }: Picture, [left, top, right, bottom]: Box): void {
    if (this.band?.width !== width) this.band = new ImageData(width, MOST_BAND_ROWS);
    const { data } = this.band;
    const wide = right - left;
    const bandRows = Math.min(Math.ceil(BAND_PIXELS / wide), MOST_BAND_ROWS);
    for (let y = top; y < bottom; y += bandRows) {
      const rows = Math.min(bandRows, bottom - y);
      const start = 4 * (y * width + left);
      if (wide === width) data.set(pixels.subarray(start, start + 4 * width * rows));
      else
        for (let row = 0; row < 4 * width * rows; row += 4 * width)
          data.set(pixels.subarray(start + row, start + row + 4 * wide), row);
      this.context.putImageData(this.band, left, y, 0, 0, wide, rows);
    }
  }
}
