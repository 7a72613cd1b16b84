// Makes a whole scene of a drawing: it fences the maze in, and gives it a nest, and food if it has none.

import { middleOf, pilesOf, wallsOf } from './entities.ts';
import { clearances, fit, middlesOf, type Tracing } from './fit.ts';
import { FOOD, type Grid, OPEN, ROCK, regions, SIDEWAYS, spread, stepsWithin } from './grid.ts';
import type { Drawing } from './trace.ts';
import { remarkOnWay } from './way.ts';

const [WIDTH, HEIGHT] = [1280, 720];
const SMALLEST_WORLD = 64;
/** In units: the least and the greatest radius of the nest. */
const [SMALLEST_NEST, LARGEST_NEST] = [6, 20];

/** The squares of the drawing, without the table or the shadow that may lie round the paper. */
function marksOf(grid: Grid): number[] {
  const { cols, rows, kinds } = grid;
  const isAtEdge = (square: number) =>
    square < cols || square >= (rows - 1) * cols || (square + 1) % cols < 2;
  const isOutline = (square: number) =>
    [1, -1, cols, -cols].some((step) => kinds[square + step] === OPEN);
  const marks = [...regions(grid, stepsWithin(1), (square) => kinds[square] !== OPEN)];
  const all = marks.flat();
  const inner = marks.filter((mark) => !mark.some(isAtEdge)).flat();
  return 2 * inner.filter(isOutline).length > all.filter(isOutline).length ? inner : all;
}

/** The open squares that lie between two marks neither in their row nor in their column. */
function outsideOf(grid: Grid): number[] {
  const { cols, rows, kinds } = grid;
  const spans = (count: number) =>
    Array.from({ length: count }, () => ({ first: Infinity, last: -Infinity }));
  const [across, down] = [spans(rows), spans(cols)];
  const linesThrough = (square: number) =>
    [across[Math.floor(square / cols)], down[square % cols]] as typeof across;
  for (const square of marksOf(grid))
    for (const line of linesThrough(square)) {
      line.first = Math.min(line.first, square);
      line.last = Math.max(line.last, square);
    }
  return [...kinds.keys()].filter(
    (square) =>
      kinds[square] === OPEN &&
      linesThrough(square).every(({ first, last }) => square < first || square > last),
  );
}

/** The steps to each square that can be walked to, in a map that has the nearest first. */
function walkFrom(grid: Grid, starts: number[]): Map<number, number> {
  const steps = new Map(starts.map((start) => [start, 0]));
  spread(grid, [...starts], SIDEWAYS, (square, from) => {
    if (steps.has(square) || grid.kinds[square] === ROCK) return false;
    steps.set(square, (steps.get(from) as number) + 1);
    return true;
  });
  return steps;
}

/** Chooses squares for the nest and the food: the maze's openings, or else the ends of its longest way. */
function chooseEnds(maze: Tracing, outside: number[], clear: Uint16Array) {
  const { kinds, side } = maze;
  const roomAt = (square: number) => clear[square] as number;
  // Corners and nooks have middles too, but with far less room than the corridors have.
  const middles = middlesOf(maze, clear).sort((a, b) => roomAt(a) - roomAt(b));
  const usual = roomAt(middles[middles.length >> 1] ?? 0);
  const leastRoom = Math.max(0.7 * usual, SMALLEST_NEST / side + 0.5);
  const places = new Set(middles.filter((square) => roomAt(square) >= leastRoom));
  const inward = walkFrom(maze, outside);
  const isOpening = (square: number) => (inward.get(square) ?? Infinity) <= 2 * roomAt(square);
  const farthestFrom = (starts: number[]) => {
    const steps = walkFrom(maze, starts);
    const reached = [...steps.keys()].filter((square) => places.has(square));
    // An opening right by the start is the way out, and not the way in.
    const isFar = (square: number) => (steps.get(square) as number) > 6 * roomAt(square);
    return reached.findLast((square) => isOpening(square) && isFar(square)) ?? reached.at(-1);
  };
  const green = [...kinds.keys()].filter((square) => kinds[square] === FOOD);
  if (green.length) return { nest: farthestFrom(green) };
  let largest: number[] = [];
  for (const space of regions(maze, SIDEWAYS, (square) => kinds[square] === OPEN))
    if (space.length > largest.length) largest = space;
  const nest = farthestFrom(largest.slice(-1));
  const food = nest === undefined ? undefined : farthestFrom([nest]);
  return food === nest ? {} : { nest, food };
}

/** The scene's text. Undefined if the drawing has no room inside it for a nest and food. */
export function mazeScene({ grid }: Drawing): string | undefined {
  const tracing = fit(grid, WIDTH, HEIGHT);
  if (!tracing) return undefined;
  // Ants would otherwise walk round the maze, from its way in to its way out.
  const outside = outsideOf(tracing);
  const maze = { ...tracing, kinds: tracing.kinds.slice() };
  for (const square of outside) maze.kinds[square] = ROCK;
  const clear = clearances(maze);
  const { nest, food } = chooseEnds(maze, outside, clear);
  if (nest === undefined) return undefined;

  const circleAt = (square: number) => {
    const { x, y } = middleOf(maze, square);
    return `${x} ${y} ${Math.min(LARGEST_NEST, ((clear[square] as number) - 0.5) * maze.side)}`;
  };
  const world = {
    x: Math.max(SMALLEST_WORLD, maze.cols * maze.side),
    y: Math.max(SMALLEST_WORLD, maze.rows * maze.side),
  };
  const lines = [
    'title My maze',
    `world ${world.x} ${world.y}`,
    'set ants 1500',
    ...wallsOf(maze, 'traced-walls'),
    `nest ${circleAt(nest)}`,
    ...(food === undefined
      ? pilesOf(maze, 'traced-food', 'endless')
      : [`food ${circleAt(food)} endless`]),
  ];
  const piles = food === undefined ? [] : [middleOf(maze, food)];
  const remark = remarkOnWay(maze, world, [middleOf(maze, nest)], piles);
  return [...lines, ...(remark ? [`note ${remark}`] : [])].join('\n');
}
