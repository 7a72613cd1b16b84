// The engines that are alive in this page. Beyond a few, those that have been out of sight the
// longest are put away.

const MOST_ALIVE = 6;

export interface Member {
  readonly idle: boolean;
  /** Does nothing if it has come into sight meanwhile. */
  putAway(): Promise<void>;
}

/** In the order in which they were last wanted. */
const alive = new Set<Member>();
let turn = Promise.resolve();

/** Resolves when there is room for all, as far as room can be made. */
export function makeRoom(): Promise<void> {
  turn = turn.then(async () => {
    for (const member of [...alive])
      if (alive.size > MOST_ALIVE && member.idle) await member.putAway();
  });
  return turn;
}

export function markWanted(member: Member): void {
  alive.delete(member);
  alive.add(member);
}

export function leave(member: Member): void {
  alive.delete(member);
}
