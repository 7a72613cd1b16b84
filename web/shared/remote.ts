// The engine as controls see it: the element's own, and the page's.

import type { Call, Methods, Pulse, State } from './protocol.ts';

export interface Remote {
  call: Call;
  /** Like `call`, for what the reader asked for: an error is shown, not thrown. */
  tell<Name extends keyof Methods>(name: Name, ...args: Parameters<Methods[Name]>): Promise<void>;
  /** Listeners hear the latest at once, if there is one. */
  onState(listener: (state: State) => void): void;
  onPulse(listener: (pulse: Pulse) => void): void;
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
