// Turns the pixels of a picture into walls and food: dark parts become rock, and green parts food.

const CELL = LIMITS.cell_side;
/** In units: a corridor is made this wide if there is room, and never narrower than the second. */
const [ROOMY, NARROWEST] = [20, 12];
const PILE_SQUARES = 4;
const MORSELS_PER_SQUARE = 20;
const [OPEN, ROCK, FOOD] = [0, 1, 2];

export interface Tracing {
  cols: number;
  rows: number;
  /** World units. */
  side: number;
  kinds: Uint8Array;
}

export function classify(
  pixels: Uint8ClampedArray,
  threshold: number,
  inverted: boolean,
): Uint8Array {
  return Uint8Array.from({ length: pixels.length / 4 }, (_, i) => {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.subarray(4 * i, 4 * i + 4);
    if (alpha < 128) return OPEN;
    if (green > 40 + Math.max(red, blue)) return FOOD;
    return 0.3 * red + 0.59 * green + 0.11 * blue < threshold !== inverted ? ROCK : OPEN;
  });
}

/** Each run of rock in a row is a rectangle, which grows downward while the run stays the same. */
export function wallsOf({ cols, rows, side, kinds }: Tracing): string[] {
  const walls: number[][] = [];
  let above = new Map<string, number[]>();
  for (let y = 0; y < rows; y++) {
    const here = new Map<string, number[]>();
    for (const { index, 0: run } of kinds
      .subarray(y * cols, (y + 1) * cols)
      .join('')
      .matchAll(/1+/g)) {
      const key = `${index} ${run.length}`;
      const wall = above.get(key) ?? [index, y, run.length, 0];
      if (!wall[3]) walls.push(wall);
      wall[3] = (wall[3] ?? 0) + 1;
      here.set(key, wall);
    }
    above = here;
  }
  return walls.map(
    (wall) => `wall rect ${wall.map((squares) => squares * side).join(' ')} group=traced-walls`,
  );
}

export function pilesOf({ cols, side, kinds }: Tracing): string[] {
  const counts = new Map<string, number>();
  const middle = (square: number) =>
    (Math.floor(square / PILE_SQUARES) + 0.5) * PILE_SQUARES * side;
  for (const [i, kind] of kinds.entries()) {
    const place = kind === FOOD && `${middle(i % cols)} ${middle(Math.floor(i / cols))}`;
    if (place) counts.set(place, (counts.get(place) ?? 0) + 1);
  }
  return [...counts]
    .filter(([, count]) => count > 2)
    .map(
      ([place, count]) =>
        `food ${place} ${Math.round(0.65 * side * Math.sqrt(count))} ${count * MORSELS_PER_SQUARE} group=traced-food`,
    );
}

/** The width, in pixels, of the picture's narrower corridors; Infinity if it has hardly any. */
export function corridorWidth({ cols, rows, kinds }: Omit<Tracing, 'side'>): number {
  const widths: number[] = [];
  const measure = (first: number, step: number, count: number) => {
    for (let i = 0, lastRock = -1; i < count; i++) {
      if (kinds[first + i * step] !== ROCK) continue;
      if (lastRock >= 0 && i - lastRock > 1) widths.push(i - lastRock - 1);
      lastRock = i;
    }
  };
  for (let y = 0; y < rows; y++) measure(y * cols, 1, cols);
  for (let x = 0; x < cols; x++) measure(x, cols, rows);
  if (widths.length < cols + rows) return Infinity;
  return widths.sort((a, b) => a - b)[Math.floor(widths.length / 4)] as number;
}

/**
 * How many units a pixel becomes: enough to fill the world, or more if the corridors need it. From a
 * cell up it is whole cells, so that pixels stay square. Undefined if no world is large enough.
 */
export function unitsPerPixel(
  cols: number,
  rows: number,
  corridor: number,
  width: number,
  height: number,
): number | undefined {
  const down = (units: number) => (units < CELL ? units : Math.floor(units / CELL) * CELL);
  const up = (units: number) => (units < CELL ? units : Math.ceil(units / CELL) * CELL);
  const fitting = down(Math.min(width / cols, height / rows));
  const largest = down(LIMITS.world_side / Math.max(cols, rows));
  if (fitting * corridor >= ROOMY) return fitting;
  const units = Math.min(up(ROOMY / corridor), largest);
  return units * corridor >= NARROWEST ? units : undefined;
}
