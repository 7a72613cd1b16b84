// Measures the way from the nests to the food through a tracing's walls.

import type { Point } from './entities.ts';
import type { Tracing } from './fit.ts';
import { FOOD, ROCK, SIDEWAYS, spread } from './grid.ts';

/** Ants take minutes to make a trail along a way of more units than this. */
const LONG_WAY = 2500;

/** The units to walk to the nearest food, or Infinity. Beyond the picture the world counts as open. */
function wayToFood(tracing: Tracing, world: Point, nests: Point[], piles: Point[]): number {
  const { side, kinds } = tracing;
  const size = { cols: Math.ceil(world.x / side), rows: Math.ceil(world.y / side) };
  const ground = new Uint8Array(size.cols * size.rows);
  for (let y = 0; y < tracing.rows; y++)
    ground.set(kinds.subarray(y * tracing.cols, (y + 1) * tracing.cols), y * size.cols);
  const squareOf = ({ x, y }: Point) => Math.floor(y / side) * size.cols + Math.floor(x / side);
  for (const pile of piles) ground[squareOf(pile)] = FOOD;
  const steps = new Int32Array(ground.length).fill(-1);
  const starts = nests.map(squareOf);
  for (const start of starts) steps[start] = 0;
  const reached = spread(size, starts, SIDEWAYS, (square, from) => {
    // A buried nest keeps its own ground open, which is at least three cells each way.
    const isByNest = (steps[from] as number) * side < 3 * LIMITS.cell_side;
    const isBuried = ground[from] === ROCK && isByNest;
    if (steps[square] !== -1 || (ground[square] === ROCK && !isBuried)) return false;
    steps[square] = (steps[from] as number) + 1;
    return true;
  });
  const food = reached.find((square) => ground[square] === FOOD);
  return food === undefined ? Infinity : (steps[food] as number) * side;
}

/** `piles` are the scene's own. They are the goal only if the picture has no food. */
export function remarkOnWay(
  tracing: Tracing,
  world: Point,
  nests: Point[],
  piles: Point[],
): string {
  const hasFood = tracing.kinds.includes(FOOD);
  if (!nests.length || !(hasFood || piles.length)) return '';
  const way = wayToFood(tracing, world, nests, hasFood ? [] : piles);
  if (way === Infinity) return 'These walls leave no way from the nest to the food.';
  if (way <= LONG_WAY) return '';
  const units = (Math.round(way / 100) * 100).toLocaleString('en');
  return `The way from the nest to the food is about ${units} units, too long for ants to find soon. Let a long time pass, or move the nest nearer.`;
}
