// Cleans a classified picture of what nobody drew: pinholes in the ink, and dust on the paper.

import { FOOD, type Grid, OPEN, ROCK, regions, SIDEWAYS, stepsWithin } from './grid.ts';

/** The side of the largest of each, as a share of the picture's. Small pixel art thus has none. */
const [PINHOLE, DUST] = [1 / 200, 1 / 300];
/** The grains of a pencil line are this close, and count as one mark. */
const GRAIN_STEPS = stepsWithin(2);

/** Returns how many specks of dust were removed. */
export function removeSpecks(grid: Grid): number {
  const { cols, rows, kinds } = grid;
  const isSmall = (region: number[], share: number) =>
    region.length <= (share * Math.max(cols, rows)) ** 2;
  for (const hole of regions(grid, SIDEWAYS, (square) => kinds[square] !== ROCK))
    if (isSmall(hole, PINHOLE)) for (const square of hole) kinds[square] = ROCK;
  let specks = 0;
  for (const kind of [ROCK, FOOD])
    for (const mark of regions(grid, GRAIN_STEPS, (square) => kinds[square] === kind)) {
      if (!isSmall(mark, DUST)) continue;
      for (const square of mark) kinds[square] = OPEN;
      specks++;
    }
  return specks;
}
