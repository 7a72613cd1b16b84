// Simulated time.

import { Refusal } from './refusal.ts';

export const TICKS_PER_SECOND = LIMITS.ticks_per_second;

/** `what` names the value if it is refused. */
export function ticksOf(seconds: unknown, what: string): number {
  const number = typeof seconds === 'string' && seconds.trim() ? Number(seconds) : seconds;
  if (typeof number !== 'number' || !(number >= 0 && number <= LIMITS.seconds))
    throw new Refusal(`${what} takes seconds from 0 to ${LIMITS.seconds}, not ${seconds}`, 'range');
  return Math.round(number * TICKS_PER_SECOND);
}

/** As "1:05" or "2:01:05". */
export function clockOf(tick: number): string {
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  const two = (part: number) => `${Math.floor(part) % 60}`.padStart(2, '0');
  const minutes =
    seconds < 3600
      ? Math.floor(seconds / 60)
      : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${minutes}:${two(seconds)}`;
}
