import type { Point, Pulse } from '../shared/protocol.js';
/** What is in the picture, in units of the world. */
export interface View extends Point {
    width: number;
    height: number;
}
export interface EventDetails {
    ready: null;
    /** After each scene. */
    load: null;
    play: null;
    pause: null;
    stats: Pulse;
    error: {
        message: string;
        code: string;
        line: number;
    };
    /** A parameter has changed, other than through its attribute or property. */
    change: {
        name: string;
        value: number | string;
    };
    /** Once for each stroke of a brush. */
    edit: {
        commands: string;
    };
    /** After an undo or a redo. */
    undo: null;
    /** A click: its place in the world, the id of the ant, and the name of the entity. */
    pick: Point & {
        ant: number | null;
        entity: string | null;
    };
    view: View;
}
export type AntColonyEvents = {
    [Name in keyof EventDetails]: CustomEvent<EventDetails[Name]>;
};
type NumberParameter = 'ants' | 'speed' | 'halfLife' | 'wander' | 'follow' | 'scouts' | 'crowding' | 'turnRate' | 'senseDistance' | 'senseAngle' | 'diffusion' | 'reach' | 'patience' | 'release' | 'dropInterval' | 'mudSpeed' | 'fights' | 'birthCost' | 'birthLimit' | 'lifespan' | 'hunger' | 'cohesion' | 'alignment' | 'separation' | 'cohesionRadius' | 'alignmentRadius' | 'separationRadius' | 'fishMinSpeed' | 'fishMaxSpeed' | 'fishLead' | 'gravity';
/** Each reads as the value in force. Setting one to null takes its attribute away. */
export interface AntColonyProperties extends Record<NumberParameter | 'seed' | 'threads' | 'startAt' | 'loop', number | null> {
    scents: 'two' | 'one' | null;
    trails: 'field' | 'markers' | null;
    paused: boolean;
    engaged: boolean;
    scene: string | null;
    src: string | null;
    theme: 'dark' | 'light' | 'auto' | null;
    palette: 'standard' | 'safe' | null;
    resolution: 'full' | null;
    poster: string | null;
    controls: string | null;
    view: string | null;
    /** The id of an ant; '' for any. */
    watch: number | '' | null;
    /** A click gives a `pick`, but neither follows an ant nor lets one go. */
    noFollowing: boolean;
    show: string | null;
    hide: string | null;
    /** Replaces any of the element's words. */
    strings: Record<string, string>;
}
type Hyphenated<Name extends string> = Name extends `${infer First}${infer Rest}` ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}` : '';
/** What TSX takes on <ant-colony>, besides what it takes on any element. */
export type AntColonyAttributes = Partial<AntColonyProperties & {
    [Name in keyof AntColonyProperties as Exclude<Hyphenated<Name>, Name>]: AntColonyProperties[Name] | string;
} & {
    [Name in keyof AntColonyEvents as `on${Name}`]: (event: AntColonyEvents[Name]) => void;
}>;
export {};
