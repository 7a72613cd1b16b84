// The engines that are alive in this page. Beyond a few, those that have been out of sight the
// longest are put away, and their worlds are held here as far as there is room.

const MOST_ALIVE = 6;
const MOST_WORLD_BYTES = 64 << 20;

export interface Member {
  readonly idle: boolean;
  /** Does nothing if it has come into sight meanwhile. */
  putAway(): Promise<void>;
}

/** In the order in which they were last wanted. */
const alive = new Set<Member>();
/** In the order in which they were put away. */
const worlds = new Map<Member, Uint8Array>();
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
  worlds.delete(member);
}

/** The oldest worlds make way. A member that has lost its world runs up to its time again. */
export function holdWorld(member: Member, world: Uint8Array): void {
  if (world.length > MOST_WORLD_BYTES) return;
  worlds.set(member, world);
  let bytes = [...worlds.values()].reduce((sum, { length }) => sum + length, 0);
  for (const [oldest, { length }] of worlds) {
    if (bytes <= MOST_WORLD_BYTES) break;
    worlds.delete(oldest);
    bytes -= length;
  }
}

export function takeWorld(member: Member): Uint8Array | undefined {
  const world = worlds.get(member);
  worlds.delete(member);
  return world;
}
