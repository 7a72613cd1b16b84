export type ErrorCode = 'ok' | 'invalid' | 'missing' | 'extra' | 'unknown' | 'not-a-number' | 'range' | 'limit' | 'memory' | 'state' | 'too-new' | 'locked';
/** An error that the core reported, after which it is as it was. Any other is a crash. */
export declare class Refusal extends Error {
    /** The kind of error, for programs. The message is for people, and its words may change. */
    readonly code: ErrorCode;
    /** Of the text that was refused, from 1; 0 if it is about no line. */
    readonly line: number;
    constructor(message: string, 
    /** The kind of error, for programs. The message is for people, and its words may change. */
    code: ErrorCode, 
    /** Of the text that was refused, from 1; 0 if it is about no line. */
    line?: number);
}
export declare const isRefusal: (error: unknown, code: ErrorCode) => boolean;
