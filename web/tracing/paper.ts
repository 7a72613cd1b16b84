// Works out how light the bare paper is in each part of a picture, so that shade is not taken for ink.

import { SIDEWAYS, type Size, spread } from './grid.ts';

/** The light is measured in square blocks: this many along the picture's longer side. */
const BLOCKS = 64;
const SMALLEST_BLOCK = 4;
/** In blocks. A mark up to twice this wide is a line, however pale it is. */
const LINE_REACH = 2;
/** As shares of the lightest paper: what is surely paper, and what is too dark to be shade. */
const [WELL_LIT, DEEPEST_SHADE] = [0.5, 0.15];
/** Shade comes on gradually: a block has at least this share of its neighbour's light. */
const GRADUAL = 0.75;

interface Blocks extends Size {
  levels: number[];
}

/** A block's level is that of its lighter pixels, leaving out the lightest tenth as glare or noise. */
function measureBlocks(light: Uint8Array, size: Size, side: number): Blocks {
  const [cols, rows] = [Math.ceil(size.cols / side), Math.ceil(size.rows / side)];
  const pixels = new Uint8Array(side * side);
  const levels = Array.from({ length: cols * rows }, (_, block) => {
    const [left, top] = [(block % cols) * side, Math.floor(block / cols) * side];
    const [right, bottom] = [Math.min(left + side, size.cols), Math.min(top + side, size.rows)];
    const stride = Math.ceil(side / 16);
    let count = 0;
    for (let y = top; y < bottom; y += stride)
      for (let x = left; x < right; x += stride)
        pixels[count++] = light[y * size.cols + x] as number;
    return pixels.subarray(0, count).sort()[Math.floor(0.9 * count)] as number;
  });
  return { cols, rows, levels };
}

function pickNearby({ cols, rows, levels }: Blocks, pick: typeof Math.max): Blocks {
  const picked = levels.map((own, block) => {
    const [col, row] = [block % cols, Math.floor(block / cols)];
    let level = own;
    for (let y = Math.max(0, row - LINE_REACH); y <= Math.min(rows - 1, row + LINE_REACH); y++)
      for (let x = Math.max(0, col - LINE_REACH); x <= Math.min(cols - 1, col + LINE_REACH); x++)
        level = pick(level, levels[y * cols + x] as number);
    return level;
  });
  return { cols, rows, levels: picked };
}

/** A dark area with a sharp edge is a solid shape. It is given the level of the nearest paper. */
function seeUnderShapes(blocks: Blocks): void {
  const { levels } = blocks;
  const levelOf = (block: number) => levels[block] as number;
  const lightest = Math.max(...levels);
  const known = levels.map((level) => level >= WELL_LIT * lightest);
  const lit = [...known.keys()].filter((block) => known[block]);
  const paper = spread(blocks, lit, SIDEWAYS, (block, from) => {
    const least = Math.max(GRADUAL * levelOf(from), DEEPEST_SHADE * lightest);
    if (known[block] || levelOf(block) < least) return false;
    known[block] = true;
    return true;
  });
  spread(blocks, paper, SIDEWAYS, (block, from) => {
    if (known[block]) return false;
    known[block] = true;
    levels[block] = levelOf(from);
    return true;
  });
}

/** The paper's level under each pixel of `light`. */
export function paperUnder(light: Uint8Array, size: Size): Uint8Array {
  const side = Math.max(SMALLEST_BLOCK, Math.ceil(Math.max(size.cols, size.rows) / BLOCKS));
  // Taking the lightest nearby wipes out lines; taking the darkest then puts shadows' edges back.
  const blocks = pickNearby(pickNearby(measureBlocks(light, size, side), Math.max), Math.min);
  seeUnderShapes(blocks);
  const { cols, rows, levels } = blocks;
  const paper = new Uint8Array(light.length);
  for (let row = 0; row < rows; row++) {
    // The edge of a shadow may cross a block, so each takes the dimmest of itself and its neighbours.
    const line = new Uint8Array(size.cols);
    for (let col = 0; col < cols; col++) {
      let level = 255;
      for (let y = Math.max(0, row - 1); y <= Math.min(rows - 1, row + 1); y++)
        for (let x = Math.max(0, col - 1); x <= Math.min(cols - 1, col + 1); x++)
          level = Math.min(level, levels[y * cols + x] as number);
      line.fill(Math.max(1, level), col * side, (col + 1) * side);
    }
    for (let y = row * side; y < Math.min((row + 1) * side, size.rows); y++)
      paper.set(line, y * size.cols);
  }
  return paper;
}
