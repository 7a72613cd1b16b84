import type { ErrorCode } from './refusal.js';
export interface Point {
    x: number;
    y: number;
}
/** The middle and the size of what is in the picture, in units of the world. */
export interface Camera extends Point {
    width: number;
    height: number;
    gliding: boolean;
}
/** One entry for each ant. */
export interface Agents {
    id: Int32Array;
    colony: Uint8Array;
    x: Float32Array;
    y: Float32Array;
    dx: Float32Array;
    dy: Float32Array;
    carrying: Uint8Array;
}
/** A colony's two scents, or the name of one of the scene's own. */
export type ScentKind = 'home' | 'food' | (string & {});
/** One of a scene's scents or kinds of grain. `colour` is for CSS, and empty if it is not drawn. */
export interface Material {
    name: string;
    colour: string;
}
/** Row after row of cells, each `cell` units wide. */
export interface Scent {
    width: number;
    height: number;
    cell: number;
    values: Float32Array;
}
export interface Counts {
    tick: number;
    seconds: number;
    ants: number;
    picked_up: number;
    delivered: number;
    carried: number;
    food_left: number;
    gates: Record<string, number>;
    fish: number;
    colonies: {
        ants: number;
        delivered: number;
    }[];
    /** Each food entity or group. `left` is null if it is endless. */
    piles: {
        name: string;
        left: number | null;
        taken: number;
    }[];
    /** How much there is of each of the scene's own scents. */
    scents: {
        name: string;
        total: number;
    }[];
    /** Each kind of grain. `moved` counts the times that one has been taken. */
    grains: {
        name: string;
        lying: number;
        held: number;
        moved: number;
    }[];
    /** Frames presented so far. */
    frames: number;
    threads: number;
    simd: boolean;
}
export interface Stats extends Counts {
    /** Of the simulation's state. The same scene and seed give the same hash within a release. */
    hash: string;
}
/** Sent a few times a second while the colony runs. */
export interface Pulse extends Counts {
    fps: number;
    /** Simulated seconds per second. */
    rate: number;
    watching: boolean;
    watched?: {
        id: number;
        doing: 'waiting' | 'searching' | 'scouting' | 'carrying' | 'returning' | 'falling' | 'holding' | 'resting' | 'walking';
        /** The kind of grain that it holds, and the rule that it follows. */
        grain?: string;
        rule?: string;
        /** What its sensors show: `to_home`, `to_food`, or one of the scene's own scents. */
        scent: string;
        sensors: {
            share: number;
            wall: boolean;
            goal: boolean;
        }[];
    };
    /** Each gate's crossings in the last few seconds. */
    recent: {
        seconds: number;
        gates: Record<string, number>;
    };
    /** The last tick that the run has reached, and the ticks of its changes. */
    furthest: number;
    marks?: number[];
    changes: number;
    snapshot_bytes: number;
    /** The tick that a long seek is on its way to. */
    seeking?: number;
    simulate_ms: number;
    compose_ms: number;
    render_ms: number;
    present_ms: number;
    batching: {
        commands: number;
        batches: number;
        ms: number;
    }[];
    width: number;
    height: number;
    memory: number;
    most_threads: number;
}
export interface State {
    title: string;
    note: string;
    controls: string;
    width: number;
    height: number;
    /** Goes up with each change to the scene. */
    edition: number;
    /** Goes up with each scene loaded. */
    scene_number: number;
    /** Goes up each time that the run starts from its first tick. */
    starts: number;
    seed: number;
    /** The id of the ant that the camera follows, or -1. */
    watched: number;
    /** Whether a stroke or a drag has changed the scene, and is not over. */
    in_gesture: boolean;
    /** Counts undos and redos. */
    undos: number;
    /** Counts the brush strokes; `stroke` has the commands of the last. */
    strokes: number;
    stroke: string;
    /** What an edit did besides what it was asked to. `number` counts the edits that did either. */
    remark: {
        number: number;
        abandoned: number;
        cancelled: number;
    };
    pick: Point & {
        number: number;
        ant: number;
        entity: string;
    };
    colours: Record<string, string>;
    /** The scene's own parameters. */
    sliders?: Parameter[];
    scents: Material[];
    grains: Material[];
    kept: {
        name: string;
    }[];
    nests: string[];
    /** What the names of each colony's colours end in: nothing, or `-2` to `-4`. */
    nest_suffixes: string[];
    /** The nests as a fresh run of the saved scene numbers them, which is how a sweep does. */
    scene_nests: string[];
    scene_nest_ids: number[];
    gates: string[];
    food: boolean;
    rich_food: boolean;
    /** Whether any colony's ants lay it. */
    lays_home_scent: boolean;
    lays_food_scent: boolean;
    /** The ants are drawn as light, in place of their bodies and trails. */
    glow: boolean;
    /** Whether the reader has panned or zoomed. */
    moved: boolean;
    undo: boolean;
    redo: boolean;
    options: Record<string, string | number>;
    parameters: Record<string, {
        value: number;
        position: number;
        applies: boolean;
        loaded: number;
    }>;
}
export interface Entities {
    rows: {
        id: number;
        kind: string;
        name: string;
        group: string;
        x: number;
        y: number;
        layer: number;
        hidden: boolean;
        selected: boolean;
    }[];
    unlisted: number;
    chosen: number;
    /** The name under which the counts have the selected food. */
    pile?: string;
    timed_total: number;
    timed: {
        seconds: number;
        command: string;
        played: boolean;
        cancel: string;
    }[];
    warnings: (Point & {
        kind: 'no-nest' | 'narrow-pond' | 'unreachable-food';
        id: number;
    })[];
    total: number;
    selected: number;
    group: boolean;
    fields: {
        key: string;
        value: string;
        choices: string;
        inherited?: string;
    }[];
}
export interface Parameter {
    name: string;
    unit: string;
    help: string;
    scale: 'linear' | 'log' | 'whole' | 'choice';
    main: boolean;
    least: number;
    most: number;
    standard: number;
}
export interface Catalogue {
    parameters: Parameter[];
    actions: {
        name: string;
        keys: string;
        help: string;
    }[];
    brushes: string[];
    /** Whether each is shown unless something says otherwise. */
    layers: Record<string, boolean>;
    colours: string[];
}
export interface Rules {
    rules: {
        name: string;
        source: string;
    }[];
    nests: {
        id: number;
        number: number;
        rule: string;
    }[];
    /** The help for each variable that is named after a scent, a kept number or grains. */
    variables: Record<string, string>;
    /** `formula` counts a rule's formulas from 1, and is 0 for the rule as a whole. */
    warnings: {
        rule: string;
        formula: number;
        message: string;
    }[];
    /** The followed ant's rule, and what each of its lines comes to now. */
    watched?: string;
    values?: number[];
}
/** A built-in scene, or scene text with a name for its errors. */
export type Source = {
    builtin: string;
} | {
    name: string;
    text: string | Uint8Array;
};
export interface Size {
    /** In device pixels. */
    width: number;
    height: number;
    ratio: number;
    /** Never lower the resolution. */
    full: boolean;
}
/** The scene's text, and the state that it belongs to. */
export interface Saved extends Pick<State, 'edition' | 'scene_number'> {
    text: string;
}
/** What a new engine needs to carry on from where an old one was. It is never stored. */
export interface ResumePoint {
    /** The run and the undo history, from which the world can be run again. */
    run: Uint8Array;
    /** The same with the world in it, which saves that time. */
    world?: Uint8Array;
    tick: number;
    /** The scene's text, if it has been edited since `run` was made. */
    newerScene?: string;
}
/** A parameter, a slider or "seed", and its value as a person would type it. */
export type Assignment = [name: string, value: string];
type SettingName = 'set' | 'assign' | 'resize' | 'colours' | 'layers' | 'stretch' | 'view' | 'watch' | 'aim' | 'zoom';
/** A request, with its arguments, that can also travel as part of a larger one. */
export type Setting = {
    [Name in SettingName]: [Name, ...Parameters<Methods[Name]>];
}[SettingName];
/** Its parts take effect in this order, and none does if the source is refused. */
export interface OpenRequest {
    source: Source;
    values?: Assignment[];
    /** Like `values`, but any that names no slider of the scene is passed over. */
    sliders?: Assignment[];
    /** Whether Undo leads back to the scene before. If not, the undo history is forgotten. */
    undoable?: boolean;
    /** After these, the run goes to the start of its stretch, or else to the moment that it names. */
    settings?: Setting[];
    /** If that is its first tick, it runs these ticks as far as time allows. */
    forming?: {
        ticks: number;
        withinMs: number;
    };
    view?: Setting[];
}
/** A Refusal, as a message carries it. */
export interface Fault {
    message: string;
    code: ErrorCode;
    line: number;
}
export type ConsoleRequest = 'print' | 'save-file' | 'load-file';
/** What to print; or what the console needs its host to do, and a file name if one was given. */
export interface ConsoleAnswer {
    request: ConsoleRequest;
    text: string;
}
export type CsvPart = 'head' | 'row' | 'all';
export type ReportName = 'entities' | 'rules' | 'catalogue';
export type PointerEventName = 'move' | 'press' | 'release' | 'leave' | 'press-adding';
/** Places in the picture are shares of its width and height. */
export interface Methods {
    start(wasm: ArrayBuffer, threads: number): void;
    attach(canvas: OffscreenCanvas | HTMLCanvasElement): void;
    resize(size: Size): void;
    /** While not in sight, the engine does no work unasked. */
    show(inSight: boolean): void;
    /** Returns why any part but the source was refused. */
    open(request: OpenRequest): Fault[];
    save(): Saved;
    replay(): string;
    /** The run as text, which `open` takes as it does a scene's, and opens at this moment. */
    saveRun(): string;
    resumePoint(withWorld: boolean): ResumePoint;
    resume(point: ResumePoint, settings: Setting[], view: Setting[]): void;
    /** A later seek, `open` or `halt` cuts it short. */
    seek(tick: number): void;
    halt(): void;
    /** Where a restart leads, and how many ticks after that it restarts by itself; 0 for never. */
    stretch(start: number, length: number): void;
    assign(parameter: string, value: string): void;
    assignLocal(parameter: string, value: string, decimalComma: boolean): void;
    reset(parameter: string): void;
    editEntity(id: number, group: boolean, key: string, value: string): void;
    selectAlso(id: number, group: boolean): void;
    layers(list: string, shown: boolean): void;
    /** Each as R, G, B, A bytes; 0 leaves it to the theme. */
    colours(colours: Record<string, number>): void;
    view(view: string, glide: boolean): void;
    watch(id: number, glide: boolean): void;
    /** Puts the camera where the reader had it. */
    aim(camera: Camera): void;
    /** Zooms until so many units just fit in the picture. An ant that is followed stays so. */
    zoom(width: number, height: number): void;
    camera(): Camera;
    locate(place: string): Point;
    agents(): Agents;
    scent(kind: ScentKind, colony: number): Scent;
    grains(name: string): Scent;
    csv(columns: number): string;
    run(commands: string, source?: string): void;
    slide(parameter: string, position: number): void;
    edit(key: string, value: string): void;
    gesture(underWay: boolean): void;
    set(option: string, value: string): void;
    act(action: string): void;
    pointer(event: PointerEventName, x: number, y: number): void;
    look(dx: number, dy: number, x: number, y: number, factor: number): void;
    select(id: number, group: boolean): void;
    console(line: string): ConsoleAnswer;
    complete(line: string): string;
    report(name: ReportName): string;
    step(ticks: number, withinMs?: number): void;
    stats(): Stats;
    /** At the size that it has on the screen, unless another is given. */
    snapshot(width?: number, height?: number): ImageData;
    /** Checks a sweep's plan against the scene that is loaded. */
    plan(plan: string): {
        runs: number;
        head: string;
    };
    /** The rows of one of its runs. */
    sweep(index: number): string;
}
export type Call = <Name extends keyof Methods>(name: Name, ...args: Parameters<Methods[Name]>) => Promise<ReturnType<Methods[Name]>>;
export interface Request {
    id: number;
    name: keyof Methods;
    args: unknown[];
}
/** News of a change comes before the reply to the call that made it. */
export type News = {
    kind: 'state';
    state: State;
} | {
    kind: 'resumePoint';
    point: ResumePoint;
} | {
    kind: 'newerScene';
    text: string;
} | {
    kind: 'camera';
    camera: Camera;
} | {
    kind: 'tick';
    tick: number;
} | {
    kind: 'pulse';
    pulse: Pulse;
} | {
    kind: 'trouble';
    message: string;
};
export interface Outcome {
    value?: unknown;
    refusal?: Fault;
}
export type Message = News | ({
    kind: 'reply';
    id: number;
} & Outcome) | {
    kind: 'crash';
    message: string;
};
/** How the engine's script starts an engine when it is not in a worker. */
export type EngineFactory = (send: (message: Message) => void) => {
    receive(request: Request): void;
    close(): void;
};
export declare function messageOf(error: unknown): string;
export {};
