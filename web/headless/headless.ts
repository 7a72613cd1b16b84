// `formicary/headless`: colonies for scripts, in Node, a worker or a page.

import type { Core } from '../engine/core.ts';
import { encode, encodeScene } from '../engine/wasm.ts';
import type { Agents, Stats as ElementStats, Scent, ScentKind } from '../shared/protocol.ts';
import { Refusal } from '../shared/refusal.ts';
import { TICKS_PER_SECOND, ticksOf } from '../shared/time.ts';
import { newCore } from './instance.ts';

export type { Agents, Scent, ScentKind };
export { Refusal };
export type Stats = Omit<ElementStats, 'frames' | 'threads' | 'simd'>;

export interface Options {
  seed?: number;
  /** Parameters, and the scene's own sliders. */
  set?: Record<string, number | string>;
}

/** Rows of R, G, B, A bytes, as in an ImageData. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

const MOST_TICKS = 2 ** 31 - 1;

function checkWhole(value: number, what: string, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most)
    throw new Refusal(
      `${what} must be a whole number from ${least} to ${most}, not ${value}`,
      'range',
    );
}

/** A method that is refused throws a Refusal, and has changed nothing. Arrays are copies. */
export class Colony {
  /** @internal */
  private living?: Core;

  private constructor() {}

  /** `scene` is the name of a built-in scene, scene text, or a run, which opens at its moment. */
  static async create(scene: string = DEFAULT_SCENE, options: Options = {}): Promise<Colony> {
    const { seed, set = {}, ...others } = options;
    const [unknown] = Object.keys(others);
    if (unknown) throw new Refusal(`unknown option '${unknown}'; it is seed or set`, 'unknown');
    const colony = new Colony();
    const core = await newCore();
    colony.living = core;
    try {
      if (/\s/.test(scene.trim())) core.load('scene', encodeScene(scene));
      else core.loadBuiltin(scene.trim());
      const moment = core.destination();
      if (moment !== undefined) core.seek(moment);
      if (seed !== undefined) core.assign('seed', `${seed}`);
      for (const [name, value] of Object.entries(set)) core.assign(name, `${value}`);
    } catch (error) {
      colony.dispose();
      throw error;
    }
    return colony;
  }

  /** @internal */
  get core(): Core {
    if (!this.living) throw new Refusal('this colony has been disposed of', 'state');
    return this.living;
  }

  /** There are 60 ticks in a simulated second. */
  step(ticks = 1): void {
    checkWhole(ticks, 'the number of ticks', 0, MOST_TICKS);
    this.seek((this.core.tick() + ticks) / TICKS_PER_SECOND);
  }

  /** Goes to a time in the run, earlier or later. Going back runs it again from the start. */
  seek(seconds: number): void {
    this.core.seek(ticksOf(seconds, 'seek'));
  }

  /** Applies commands of the scene language: all of them, or none. */
  run(text: string): void {
    this.core.run('run', encode(String(text)));
  }

  stats(): Stats {
    return JSON.parse(this.core.stats());
  }

  /** A starting state with the edits in it. */
  save(): string {
    return this.core.save();
  }

  /** A scene that repeats this run, with each change as an `at` line. */
  replay(): string {
    return this.core.replay();
  }

  agents(): Agents {
    return this.core.agents(JSON.parse(this.core.pulse()).ants);
  }

  scent(kind: ScentKind, colony = 0): Scent {
    return this.core.scent(kind, colony);
  }

  /** A map of one kind of grain, with a 1 for each cell that has one. */
  grains(name: string): Scent {
    return this.core.grains(name);
  }

  picture(width = 1280, height = 720): Picture {
    checkWhole(width, 'the width', 1, LIMITS.picture_side);
    checkWhole(height, 'the height', 1, LIMITS.picture_side);
    const { core } = this;
    core.resize(width, height, 1);
    core.compose();
    core.render();
    return { width, height, data: core.pixels(width, height).slice() };
  }

  /** Frees its memory for other colonies. */
  dispose(): void {
    this.living?.destroy();
    this.living = undefined;
  }
}
