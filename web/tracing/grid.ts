// A grid of open ground, rock and food, and the walks over it that tracing needs.

export const [OPEN, ROCK, FOOD] = [0, 1, 2];

export interface Size {
  cols: number;
  rows: number;
}

export interface Grid extends Size {
  kinds: Uint8Array;
}

export type Steps = readonly (readonly [number, number])[];

export const SIDEWAYS: Steps = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** The steps to every square that is at most `reach` away in each direction. */
export function stepsWithin(reach: number): Steps {
  const steps: [number, number][] = [];
  for (let y = -reach; y <= reach; y++)
    for (let x = -reach; x <= reach; x++) if (x || y) steps.push([x, y]);
  return steps;
}

/**
 * Spreads from the squares in `reached`, nearest first, and adds to it each square that `enter`
 * accepts. `enter` must mark a square, so as not to accept it twice.
 */
export function spread(
  { cols, rows }: Size,
  reached: number[],
  steps: Steps,
  enter: (square: number, from: number) => boolean,
): number[] {
  const across = steps.map(([x]) => x);
  const down = steps.map(([, y]) => y);
  for (let next = 0; next < reached.length; next++) {
    const from = reached[next] as number;
    const row = (from / cols) | 0;
    const col = from - row * cols;
    for (let step = 0; step < across.length; step++) {
      const x = col + (across[step] as number);
      const y = row + (down[step] as number);
      if (x >= 0 && x < cols && y >= 0 && y < rows && enter(y * cols + x, from))
        reached.push(y * cols + x);
    }
  }
  return reached;
}

/** Each set of squares that belong and are joined by the steps. */
export function* regions(
  size: Size,
  steps: Steps,
  belongs: (square: number) => boolean,
): Generator<number[]> {
  const waiting = new Uint8Array(size.cols * size.rows);
  for (let square = 0; square < waiting.length; square++) waiting[square] = +belongs(square);
  const enter = (square: number) => {
    if (!waiting[square]) return false;
    waiting[square] = 0;
    return true;
  };
  for (let first = waiting.indexOf(1); first >= 0; first = waiting.indexOf(1, first)) {
    enter(first);
    yield spread(size, [first], steps, enter);
  }
}

/** Which square of a grid shrunk by `scale` has this column or row in it. */
export const shrunk = (place: number, scale: number) => Math.floor((place + 0.5) * scale);

/** A square of the result is rock if any part of it is, so no line is too thin to survive. */
export function shrink(grid: Grid, scale: number): Grid {
  if (scale >= 1) return grid;
  const cols = shrunk(grid.cols - 1, scale) + 1;
  const rows = shrunk(grid.rows - 1, scale) + 1;
  const kinds = new Uint8Array(cols * rows);
  for (let y = 0; y < grid.rows; y++) {
    const start = shrunk(y, scale) * cols;
    for (let x = 0; x < grid.cols; x++) {
      const kind = grid.kinds[y * grid.cols + x];
      if (!kind) continue;
      const square = start + shrunk(x, scale);
      if (kinds[square] !== ROCK) kinds[square] = kind;
    }
  }
  return { cols, rows, kinds };
}
