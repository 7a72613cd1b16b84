/** Runs jobs one after another, in the order in which they were given. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();

  take<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    const result = this.last.then(job);
    this.last = result.catch(() => {});
    return result;
  }
}
