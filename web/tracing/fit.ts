// Chooses how large a picture is in the world: large enough that ants can walk its corridors.

import { type Grid, ROCK, regions, SIDEWAYS, shrink, shrunk } from './grid.ts';

const CELL = LIMITS.cell_side;
/** In units: a corridor is made this wide if there is room, and never narrower than the second. */
const [ROOMY, NARROWEST] = [20, 12];
/** A gap is a doorway from this share of a corridor's width, or of the picture's longer side. */
const [DOOR_OF_CORRIDOR, DOOR_OF_PICTURE] = [0.4, 1 / 150];
/** The enlargements that are tried, to keep every doorway open. */
const ENLARGEMENTS = [1, 1.25, 1.6, 2];

export interface Tracing extends Grid {
  /** Of a square, in world units. */
  side: number;
  /** Whether a doorway that was the only way to somewhere is shut. */
  shutsDoors: boolean;
}

/** The steps from each pixel to the nearest rock, where a diagonal step counts as one. */
export function clearances({ cols, rows, kinds }: Grid): Uint16Array {
  const clear = new Uint16Array(kinds.length);
  for (let pixel = 0; pixel < clear.length; pixel++)
    clear[pixel] = kinds[pixel] === ROCK ? 0 : cols + rows;
  // A pass looks left and up. Reversing the array turns the picture round for the other pass.
  for (let pass = 0; pass < 2; pass++, clear.reverse())
    for (let y = 0, pixel = 0; y < rows; y++)
      for (let x = 0; x < cols; x++, pixel++) {
        const left = x > 0 ? 1 : 0;
        const right = x < cols - 1 ? 1 : 0;
        const above = y > 0 ? pixel - cols : pixel;
        const nearest = Math.min(
          clear[pixel - left] as number,
          clear[above - left] as number,
          clear[above] as number,
          clear[y > 0 ? above + right : pixel] as number,
        );
        clear[pixel] = Math.min(clear[pixel] as number, nearest + 1);
      }
  return clear;
}

/** The pixels along the middles of corridors: those with no neighbour that is further from rock. */
export function middlesOf({ cols, rows }: Grid, clear: Uint16Array): number[] {
  const around = [1, -1, cols, -cols, cols + 1, cols - 1, 1 - cols, -1 - cols];
  const middles: number[] = [];
  for (let y = 1; y < rows - 1; y++)
    for (let x = 1; x < cols - 1; x++) {
      const pixel = y * cols + x;
      const own = clear[pixel] as number;
      if (own && around.every((step) => (clear[pixel + step] as number) <= own))
        middles.push(pixel);
    }
  return middles;
}

/** The width, in pixels, of the picture's narrower corridors; Infinity if it has hardly any. */
function corridorWidth({ cols, rows }: Grid, clear: Uint16Array, middles: number[]): number {
  const widths = Float64Array.from(middles, (pixel) => {
    const own = clear[pixel] as number;
    const isPair = (step: number) => clear[pixel + step] === own || clear[pixel - step] === own;
    return own > 1 && isPair(1) && isPair(cols) ? 2 * own : 2 * own - 1;
  }).sort();
  // A wide corridor has few middles for its area, so each counts by the root of its width.
  const total = widths.reduce((sum, width) => sum + Math.sqrt(width), 0);
  if (total < (cols + rows) / 2) return Infinity;
  let left = total / 4;
  for (const width of widths) {
    left -= Math.sqrt(width);
    if (left <= 0) return width;
  }
  return Infinity;
}

/** For each space that doorways join, its pixels that are at least `roomy` from any rock. */
function spacesOf(grid: Grid, clear: Uint16Array, door: number, roomy: number): number[][] {
  const spaces = regions(grid, SIDEWAYS, (pixel) => 2 * (clear[pixel] as number) > door);
  return Array.from(spaces, (space) => space.filter((pixel) => (clear[pixel] as number) >= roomy));
}

function splitsAny(spaces: number[][], cols: number, traced: Grid, scale: number): boolean {
  const parts = new Int32Array(traced.kinds.length);
  for (const part of regions(traced, SIDEWAYS, (square) => traced.kinds[square] !== ROCK))
    for (const square of part) parts[square] = (part[0] as number) + 1;
  const partOf = (pixel: number) =>
    parts[shrunk(Math.floor(pixel / cols), scale) * traced.cols + shrunk(pixel % cols, scale)];
  return spaces.some((space) => {
    const first = partOf(space[0] ?? 0);
    return space.some((pixel) => partOf(pixel) !== first);
  });
}

/**
 * Fills a world of this size, or more if the corridors need it. A pixel of a cell or more is whole
 * cells, so that pixels stay square. Undefined if no world is large enough.
 */
export function fit(grid: Grid, width: number, height: number): Tracing | undefined {
  const longer = Math.max(grid.cols, grid.rows);
  const clear = clearances(grid);
  const corridor = corridorWidth(grid, clear, middlesOf(grid, clear));
  const down = (units: number) => (units < CELL ? units : Math.floor(units / CELL) * CELL);
  const up = (units: number) => (units < CELL ? units : Math.ceil(units / CELL) * CELL);
  const fitting = down(Math.min(width / grid.cols, height / grid.rows));
  const largest = down(LIMITS.world_side / longer);
  const least = Math.min(Math.max(fitting, up(ROOMY / corridor)), largest);
  if (least * corridor < NARROWEST) return undefined;
  if (least >= CELL) return { ...grid, side: least, shutsDoors: false };

  const door = Math.min(DOOR_OF_CORRIDOR * corridor, DOOR_OF_PICTURE * longer);
  const spaces = spacesOf(grid, clear, door, (2 * CELL) / least);
  for (const enlargement of ENLARGEMENTS) {
    const scale = Math.min(least * enlargement, largest, CELL) / CELL;
    const traced = shrink(grid, scale);
    if (!splitsAny(spaces, grid.cols, traced, scale))
      return { ...traced, side: CELL, shutsDoors: false };
  }
  return { ...shrink(grid, least / CELL), side: CELL, shutsDoors: true };
}
