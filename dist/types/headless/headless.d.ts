import type { Agents, Stats as ElementStats, Scent, ScentKind } from '../shared/protocol.js';
import { Refusal } from '../shared/refusal.js';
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
/** A method that is refused throws a Refusal, and has changed nothing. Arrays are copies. */
export declare class Colony {
    private constructor();
    /** `scene` is the name of a built-in scene, scene text, or a run, which opens at its moment. */
    static create(scene?: string, options?: Options): Promise<Colony>;
    /** There are 60 ticks in a simulated second. */
    step(ticks?: number): void;
    /** Goes to a time in the run, earlier or later. Going back runs it again from the start. */
    seek(seconds: number): void;
    /** Applies commands of the scene language: all of them, or none. */
    run(text: string): void;
    stats(): Stats;
    /** A starting state with the edits in it. */
    save(): string;
    /** A scene that repeats this run, with each change as an `at` line. */
    replay(): string;
    agents(): Agents;
    scent(kind: ScentKind, colony?: number): Scent;
    /** A map of one kind of grain, with a 1 for each cell that has one. */
    grains(name: string): Scent;
    picture(width?: number, height?: number): Picture;
    /** Frees its memory for other colonies. */
    dispose(): void;
}
