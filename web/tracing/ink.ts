// Decides, for each pixel of a picture at its full size, whether it is rock, food or open ground.

import { FOOD, type Grid, ROCK } from './grid.ts';
import { paperUnder } from './paper.ts';
import type { Picture } from './picture.ts';

/** Darkness is in per cent: 0 is the paper round a pixel, and 100 is black. */
const [FAINTEST_INK, SURELY_INK] = [10, 30];
/** A pixel is rock if it has this share of the darkness of the picture's ink. */
const SHARE_OF_INK = 0.35;
/** As shares of the paper's level: how far green must exceed red and blue, and the least green. */
const [GREEN_LEAD, LEAST_GREEN] = [0.14, 0.3];

export interface Reading {
  /** The darkness that counts as rock. */
  threshold: number;
  /** Whether the light parts are the rock. */
  inverted: boolean;
}

/** Whether it is pale lines on a clear background, of which white paper would show nothing. */
function isPaleOnClear({ data }: Picture): boolean {
  let [clear, pale, other] = [0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if ((data[at + 3] as number) < 64) clear++;
    else if (lightAt(data, at) > 200) pale++;
    else if (greenLeadAt(data, at) < GREEN_LEAD * 255) other++;
  }
  return clear > pale && pale > 100 * other;
}

function lightAt(data: Picture['data'], at: number): number {
  return (
    (77 * (data[at] as number) + 151 * (data[at + 1] as number) + 28 * (data[at + 2] as number)) >>
    8
  );
}

function greenLeadAt(data: Picture['data'], at: number): number {
  return (data[at + 1] as number) - Math.max(data[at] as number, data[at + 2] as number);
}

/** What is transparent counts as bare paper. */
function lightOf({ data }: Picture, inverted: boolean): Uint8Array {
  const light = new Uint8Array(data.length / 4);
  for (let pixel = 0; pixel < light.length; pixel++) {
    const own = lightAt(data, 4 * pixel);
    light[pixel] = 255 - ((inverted ? own : 255 - own) * (data[4 * pixel + 3] as number)) / 255;
  }
  return light;
}

/** The darkness that this share of the pixels from `least` up do not exceed. */
function quantile(counts: number[], least: number, share: number): number {
  let left = share * counts.slice(least).reduce((sum, count) => sum + count, 0);
  for (let darkness = least; darkness < counts.length; darkness++) {
    left -= counts[darkness] as number;
    if (left <= 0) return darkness;
  }
  return least;
}

/** Low enough for pencil, and above the grain of the paper. `counts` has the pixels of each darkness. */
function chooseThreshold(counts: number[]): number {
  const grain = quantile(counts.slice(0, SURELY_INK), 0, 0.5);
  const least = Math.max(FAINTEST_INK, 4 * grain);
  return Math.min(
    SURELY_INK,
    Math.max(least, Math.round(SHARE_OF_INK * quantile(counts, least, 0.9))),
  );
}

/** What `chosen` leaves out is worked out from the picture. */
export function classify(picture: Picture, chosen: Partial<Reading>): [Grid, Reading] {
  const { width: cols, height: rows, data } = picture;
  const inverted = chosen.inverted ?? isPaleOnClear(picture);
  const light = lightOf(picture, inverted);
  const paper = paperUnder(light, { cols, rows });
  const kinds = new Uint8Array(light.length);
  const darkness = new Uint8Array(light.length);
  const counts = new Array<number>(101).fill(0);
  for (let pixel = 0; pixel < kinds.length; pixel++) {
    const at = 4 * pixel;
    const level = paper[pixel] as number;
    const lead = (greenLeadAt(data, at) * (data[at + 3] as number)) / 255;
    if (lead > GREEN_LEAD * level && (data[at + 1] as number) > LEAST_GREEN * level) {
      kinds[pixel] = FOOD;
      continue;
    }
    const dark = Math.max(0, Math.round(100 - (100 * (light[pixel] as number)) / level));
    darkness[pixel] = dark;
    counts[dark] = (counts[dark] as number) + 1;
  }
  const threshold = chosen.threshold ?? chooseThreshold(counts);
  for (let pixel = 0; pixel < kinds.length; pixel++)
    if ((darkness[pixel] as number) >= threshold) kinds[pixel] = ROCK;
  return [
    { cols, rows, kinds },
    { threshold, inverted },
  ];
}
