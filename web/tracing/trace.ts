// Turns a picture into commands for a scene: dark parts become rock, and green parts food.
// The page and the npm command both use this, so nothing in this folder touches a page or a file.

import { type Point, pilesOf, wallsOf } from './entities.ts';
import { fit, type Tracing } from './fit.ts';
import { type Grid, OPEN, ROCK, shrink } from './grid.ts';
import { classify, type Reading } from './ink.ts';
import type { Picture } from './picture.ts';
import { removeSpecks } from './specks.ts';
import { remarkOnWay } from './way.ts';

/** Once its pixels are classified, a picture is shrunk to at most this many along a side. */
const LONGEST_SIDE = 2048;
const EMPTY = 'Nothing in this picture is dark enough to be rock, or green enough to be food.';
const SOLID = 'All of this picture is rock, so ants would have nowhere to walk.';
const TOO_FINE =
  'This picture is too fine: even in the largest world, ants could not walk its corridors. Try a smaller maze, or a part of this one.';
const SHUT = 'Some gaps are too narrow for ants, and are shut.';

/** What a picture shows, whatever scene it is added to. */
export interface Drawing {
  grid: Grid;
  reading: Reading;
  specks: number;
}

export interface Traced {
  /** Missing if the picture cannot be used. The one remark then says why. */
  tracing?: Tracing;
  commands: string[];
  remarks: string[];
}

export function readDrawing(picture: Picture, chosen: Partial<Reading> = {}): Drawing {
  const [pixels, reading] = classify(picture, chosen);
  const grid = shrink(pixels, 1 / Math.ceil(Math.max(pixels.cols, pixels.rows) / LONGEST_SIDE));
  return { grid, reading, specks: removeSpecks(grid) };
}

/** The first two numbers of each line that has this command. */
function pointsOf(scene: string, command: string): Point[] {
  const lines = new RegExp(`^${command} (\\S+) (\\S+)(?!.* hidden=yes)`, 'gm');
  return Array.from(scene.matchAll(lines), ([, x, y]) => ({ x: Number(x), y: Number(y) }));
}

/** What ends the names of this picture's groups: nothing for the first picture, then -2, -3... */
function freeSuffix(scene: string): string {
  for (let number = 1; ; number++) {
    const suffix = number > 1 ? `-${number}` : '';
    if (!new RegExp(`=traced[-_](walls|food)${suffix}(\\s|$)`, 'i').test(scene)) return suffix;
  }
}

/** `scene` is the text that the core saves for the scene that the drawing is added to. */
export function trace({ grid, specks }: Drawing, scene: string): Traced {
  const refusal = (remark: string) => ({ commands: [], remarks: [remark] });
  if (grid.kinds.every((kind) => kind === OPEN)) return refusal(EMPTY);
  if (grid.kinds.every((kind) => kind === ROCK)) return refusal(SOLID);
  const [before] = pointsOf(scene, 'world') as [Point];
  const tracing = fit(grid, before.x, before.y);
  if (!tracing) return refusal(TOO_FINE);

  // Where the world is no whole number of squares, the last of them may hang over its edge.
  const { cols, rows, side } = tracing;
  const holding = (squares: number, units: number) =>
    (squares - 1) * side < units && side === LIMITS.cell_side
      ? units
      : Math.max(units, squares * side);
  const world = { x: holding(cols, before.x), y: holding(rows, before.y) };
  const grows = world.x > before.x || world.y > before.y;
  const suffix = freeSuffix(scene);
  const commands = [
    ...(grows ? [`world ${world.x} ${world.y}`] : []),
    ...wallsOf(tracing, `traced-walls${suffix}`),
    ...pilesOf(tracing, `traced-food${suffix}`),
  ];
  const remarks = [
    grows && `The world grows to ${world.x} × ${world.y}, so that ants can walk the corridors.`,
    specks > 0 && `${specks === 1 ? 'One speck is' : `${specks} specks are`} left out as dust.`,
    tracing.shutsDoors && SHUT,
    remarkOnWay(tracing, world, pointsOf(scene, 'nest'), pointsOf(scene, 'food')),
  ];
  return { tracing, commands, remarks: remarks.filter((remark): remark is string => !!remark) };
}
