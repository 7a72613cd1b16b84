// The engine as controls see it: the element's own, and the page's.

import type { Call, Camera, Methods, Pulse, State } from './protocol.ts';
import type { Words } from './words.ts';

export interface Remote {
  call: Call;
  /** Like `call`, for what the reader asked for: an error is shown, not thrown. */
  tell<Name extends keyof Methods>(name: Name, ...args: Parameters<Methods[Name]>): Promise<void>;
  /** Listeners hear the latest at once, if there is one. */
  onState(listener: (state: State) => void): void;
  onPulse(listener: (pulse: Pulse) => void): void;
  onCamera(listener: (camera: Camera) => void): void;
  /** A new engine has taken over the scene. It counts editions and scenes afresh. */
  onResumed(listener: (state: State) => void): void;
  onWords(listener: (words: Words) => void): void;
  words(): Words;
  /** Cuts a long seek short, ahead of the calls that wait for it. */
  halt(): void;
  /** Shows a message over the colony, perhaps with a button. */
  notify(message: string, offer?: { label: string; take: () => unknown }): void;
}

/** The latest of a value, and who wants to hear of it. */
export class Latest<Value> {
  value?: Value;
  private readonly listeners: ((value: Value) => void)[] = [];

  set(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener(value);
  }

  readonly listen = (listener: (value: Value) => void): void => {
    this.listeners.push(listener);
    if (this.value !== undefined) listener(this.value);
  };
}
