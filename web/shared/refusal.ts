/** An error that the core reported, after which it is as it was. Any other is a crash. */
export class Refusal extends Error {
  constructor(
    message: string,
    /** The kind of error, for programs. The message is for people, and its words may change. */
    readonly code: string,
    /** Of the text that was refused, from 1; 0 if it is about no line. */
    readonly line = 0,
  ) {
    super(message);
  }
}
