import { type Agents, type Point, type Pulse, type Scent, type ScentKind, type Stats } from '../shared/protocol.js';
import type { AntColonyAttributes, AntColonyEvents, AntColonyProperties } from './types.js';
export type { Agents, AntColonyAttributes, AntColonyEvents, Point, Pulse, Scent, Stats };
declare const Base: {
    new (): HTMLElement;
    prototype: HTMLElement;
};
export interface AntColony extends Omit<AntColonyProperties, 'strings'> {
    addEventListener<Name extends keyof AntColonyEvents>(name: Name, listener: (event: AntColonyEvents[Name]) => unknown, options?: boolean | AddEventListenerOptions): void;
    addEventListener<Name extends keyof HTMLElementEventMap>(name: Name, listener: (event: HTMLElementEventMap[Name]) => unknown, options?: boolean | AddEventListenerOptions): void;
    addEventListener(name: string, listener: EventListenerOrEventListenerObject, options?: boolean | AddEventListenerOptions): void;
}
export declare class AntColony extends Base {
    #private;
    static readonly observedAttributes: string[];
    constructor();
    /** Resolves once the scene is loaded. Reading it starts the colony, even out of sight. */
    get ready(): Promise<void>;
    /** Every word that the element shows. Setting some replaces those. */
    get strings(): Record<string, string>;
    set strings(strings: Record<string, string>);
    play(): Promise<void>;
    pause(): Promise<void>;
    /** Starts the scene again, with its edits. */
    reset(): Promise<void>;
    step(ticks?: number): Promise<void>;
    /** Goes to a time in the run, earlier or later. Another seek cuts it short. */
    seek(seconds: number): Promise<void>;
    /** Applies commands of the scene language: all of them, or none if it rejects. */
    run(commandText: string): Promise<void>;
    /** Takes back the last edit. */
    undo(): Promise<void>;
    /** Opens the author's scene again, without the edits. */
    revert(): Promise<void>;
    /** The scene, as the text of a .colony file. */
    save(): Promise<string>;
    /** A scene that repeats this run, with each change as an `at` line. */
    replay(): Promise<string>;
    /** The picture, as a PNG. */
    toBlob(): Promise<Blob>;
    stats(): Promise<Stats>;
    agents(): Promise<Agents>;
    scent(kind: ScentKind, colony?: number): Promise<Scent>;
    /** A map of one kind of grain, with a 1 for each cell that has one. */
    grains(name: string): Promise<Scent>;
    /** Where a place in the world is on the screen, in client coordinates. */
    toPage(x: number, y: number): Promise<Point>;
    toWorld(x: number, y: number): Promise<Point>;
    connectedCallback(): void;
    disconnectedCallback(): void;
    attributeChangedCallback(name: string, old: string | null, value: string | null): void;
}
declare global {
    interface HTMLElementTagNameMap {
        'ant-colony': AntColony;
    }
}
