// Writes a tracing's rock and food as commands of the scene language.

import type { Tracing } from './fit.ts';
import { FOOD, ROCK } from './grid.ts';

/** Food is gathered into a pile for each patch of this many squares by as many. */
const PILE_SQUARES = 4;
const MORSELS_PER_SQUARE = 20;

export interface Point {
  x: number;
  y: number;
}

export function middleOf({ cols, side }: Tracing, square: number): Point {
  return { x: ((square % cols) + 0.5) * side, y: (Math.floor(square / cols) + 0.5) * side };
}

/** Each run of rock in a row is a rectangle, which grows downward while the run stays the same. */
export function wallsOf({ cols, rows, side, kinds }: Tracing, group: string): string[] {
  const walls: { x: number; y: number; w: number; h: number }[] = [];
  let above = new Map<number, (typeof walls)[number]>();
  for (let y = 0; y < rows; y++) {
    const row = kinds.subarray(y * cols, (y + 1) * cols);
    const here: typeof above = new Map();
    for (let x = row.indexOf(ROCK), end = 0; x >= 0; x = row.indexOf(ROCK, end)) {
      end = x;
      while (row[end] === ROCK) end++;
      const earlier = above.get(x);
      const wall = earlier?.w === end - x ? earlier : { x, y, w: end - x, h: 0 };
      if (wall !== earlier) walls.push(wall);
      wall.h++;
      here.set(x, wall);
    }
    above = here;
  }
  return walls.map(
    ({ x, y, w, h }) => `wall rect ${x * side} ${y * side} ${w * side} ${h * side} group=${group}`,
  );
}

/** Without an `amount`, a pile has morsels in step with its area. */
export function pilesOf(tracing: Tracing, group: string, amount?: 'endless'): string[] {
  const { cols, side, kinds } = tracing;
  const patches = new Map<number, Point[]>();
  for (let square = kinds.indexOf(FOOD); square >= 0; square = kinds.indexOf(FOOD, square + 1)) {
    const patch =
      Math.floor(square / cols / PILE_SQUARES) * cols + Math.floor((square % cols) / PILE_SQUARES);
    patches.set(patch, [...(patches.get(patch) ?? []), middleOf(tracing, square)]);
  }
  return [...patches.values()].map((points) => {
    const mean = (axis: keyof Point) =>
      Math.round(points.reduce((sum, point) => sum + point[axis], 0) / points.length);
    // The pile has the area of its squares, so that it does not reach through a wall beside them.
    const radius = Math.round(side * Math.sqrt(points.length / Math.PI));
    return `food ${mean('x')} ${mean('y')} ${radius} ${amount ?? points.length * MORSELS_PER_SQUARE} group=${group}`;
  });
}
