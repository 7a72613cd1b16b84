import { type Pulse, type Stats } from '../shared/protocol.js';
export type { Pulse, Stats };
declare const Base: {
    new (): HTMLElement;
    prototype: HTMLElement;
};
export declare class AntColony extends Base {
    #private;
    static readonly observedAttributes: string[];
    constructor();
    /** Resolves once the scene is loaded. Reading it starts the colony, even out of sight. */
    get ready(): Promise<void>;
    play(): Promise<void>;
    pause(): Promise<void>;
    /** Starts the scene again from its first tick, with its edits. */
    reset(): Promise<void>;
    step(ticks?: number): Promise<void>;
    /** Applies commands of the scene language: all of them, or none if it rejects. */
    run(commandText: string): Promise<void>;
    /** The scene, as the text of a .colony file. */
    save(): Promise<string>;
    /** The picture, as a PNG. */
    toBlob(): Promise<Blob>;
    stats(): Promise<Stats>;
    connectedCallback(): void;
    disconnectedCallback(): void;
    attributeChangedCallback(name: string, old: string | null, value: string | null): void;
}
declare global {
    interface HTMLElementTagNameMap {
        'ant-colony': AntColony;
    }
}
