// Pointer, wheel and keys. Until the reader engages, by clicking or tabbing to the colony, the
// wheel and a swipe scroll the page as if the colony were a picture.

import { catalogue } from '../shared/catalogue.ts';
import type { Point, PointerEventName } from '../shared/protocol.ts';
import type { Remote } from '../shared/remote.ts';
import { isOn } from './attributes.ts';

/** A finger that moves less has tapped. Its press waits, in case a second finger comes to pinch. */
const TOUCH_SLOP = 10;
const WHEEL_PIXELS = [1, 16, 400];

/** These go by their place on the keyboard, whatever is printed on them. */
const PLACED_KEYS: Record<string, string> = { KeyW: 'w', KeyA: 'a', KeyS: 's', KeyD: 'd' };

const actionOf = (name: string) =>
  catalogue.actions.find(({ keys }) => keys.split(' ').includes(name))?.name;

export function actionOfKey(event: KeyboardEvent): string | undefined {
  // Many keyboards type [ and ] with AltGr, which Windows reports as Ctrl and Alt, or with Option.
  const isSign = /^[^\p{L}\d\s]$/u.test(event.key);
  if (event.altKey && !isSign) return undefined;
  const key = event.key === ' ' ? 'space' : event.key.toLowerCase();
  const shift = event.shiftKey ? 'shift+' : '';
  if ((event.ctrlKey || event.metaKey) && !event.altKey) return actionOf(`ctrl+${shift}${key}`);
  const byLabel = actionOf(key.length > 1 ? shift + key : key);
  if (byLabel && !Object.values(PLACED_KEYS).includes(key)) return byLabel;
  const placed = PLACED_KEYS[event.code] ?? /^Digit(\d)$/.exec(event.code)?.[1];
  return placed ? actionOf(placed) : event.code ? undefined : byLabel;
}

function listenToPointers(surface: HTMLElement, remote: Remote, engaged: () => boolean): void {
  const down = new Map<number, Point>();
  let waiting: Point | undefined;
  let pressed = false;
  let engaging = false;
  /** The share of each finger's movement that a pinch pans by. A pan would let a followed ant go. */
  let panning = 0.5;
  remote.onState(({ watched }) => (panning = watched < 0 ? 0.5 : 0));
  const send = (name: PointerEventName, { x, y }: Point) => remote.tell('pointer', name, x, y);
  const pixels = (a: Point, b: Point) =>
    Math.hypot((a.x - b.x) * surface.clientWidth, (a.y - b.y) * surface.clientHeight);
  const press = (at: Point, adding = false) => {
    [waiting, pressed] = [undefined, true];
    send(adding ? 'press-adding' : 'press', at);
  };

  surface.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    const at = placeOf(surface, event);
    surface.setPointerCapture(event.pointerId);
    down.set(event.pointerId, at);
    if (down.size > 1) {
      [waiting, pressed] = [undefined, false];
      send('leave', at);
      return;
    }
    engaging = !engaged();
    if (event.pointerType === 'touch') waiting = at;
    else press(at, event.shiftKey);
  });

  surface.addEventListener('pointermove', (event) => {
    const at = placeOf(surface, event);
    const was = down.get(event.pointerId);
    if (was) down.set(event.pointerId, at);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (was && other) {
      // Until the reader engages, a pinch is the page's.
      if (engaging) return;
      const factor = pixels(at, other) / Math.max(pixels(was, other), 1);
      remote.tell(
        'look',
        (at.x - was.x) * panning,
        (at.y - was.y) * panning,
        (at.x + other.x) / 2,
        (at.y + other.y) / 2,
        factor,
      );
      return;
    }
    if (waiting && pixels(at, waiting) > TOUCH_SLOP) {
      // The browser sends the start of a swipe that it goes on to scroll the page with.
      const isUpright = pixels(at, { ...waiting, x: at.x }) > pixels(at, { ...waiting, y: at.y });
      const scrolls = isUpright && getComputedStyle(surface).touchAction !== 'none';
      if (engaging || scrolls) waiting = undefined;
      else press(waiting);
    }
    if (pressed || !was) send('move', at);
  });

  surface.addEventListener('pointerup', (event) => {
    if (!down.delete(event.pointerId)) return;
    const at = waiting ?? placeOf(surface, event);
    if (waiting) press(waiting);
    if (pressed) send('release', at);
    [waiting, pressed] = [undefined, false];
    surface.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
  });

  for (const name of ['pointercancel', 'pointerleave'] as const)
    surface.addEventListener(name, (event) => {
      down.delete(event.pointerId);
      [waiting, pressed] = [undefined, false];
      send('leave', placeOf(surface, event));
    });
}

function placeOf(surface: HTMLElement, event: MouseEvent): Point {
  const box = surface.getBoundingClientRect();
  return { x: (event.clientX - box.left) / box.width, y: (event.clientY - box.top) / box.height };
}

/** Returns a function to call when the `engaged` attribute has changed. */
export function listenToInput(
  host: HTMLElement,
  surface: HTMLElement,
  remote: Remote,
  offers: (action: string) => boolean,
): () => void {
  let painting = false;
  const focused = () => isOn(host.getAttribute('engaged')) || surface.matches(':focus');
  // A brush that is lit draws, wherever the reader has been since.
  const engaged = () => focused() || painting;
  const showEngagement = () => {
    surface.classList.toggle('engaged', engaged());
    surface.classList.toggle('always', isOn(host.getAttribute('engaged')));
  };
  const root = surface.getRootNode();
  for (const name of ['focusin', 'focusout']) root.addEventListener(name, showEngagement);
  remote.onState(({ options, moved, watched }) => {
    // A tap that follows an ant must leave the page free to scroll.
    surface.classList.toggle('moved', moved && watched < 0);
    painting = options.tool !== 'look';
    surface.classList.toggle('painting', painting);
    showEngagement();
  });
  listenToPointers(surface, remote, engaged);

  const zoom = (event: WheelEvent) => {
    if (!focused()) return;
    event.preventDefault();
    const { x, y } = placeOf(surface, event);
    // A pinch on a trackpad comes as a wheel with the control key, in small steps.
    const distance = event.deltaY * (WHEEL_PIXELS[event.deltaMode] ?? 1) * (event.ctrlKey ? 5 : 1);
    remote.tell('look', 0, 0, x, y, Math.exp(-Math.max(-300, Math.min(300, distance)) / 500));
  };
  surface.addEventListener('wheel', zoom, { passive: false });

  root.addEventListener('keydown', (happening) => {
    const event = happening as KeyboardEvent;
    const target = event.target as HTMLElement;
    if (target.getRootNode() !== root) return;
    const action = target === surface ? actionOfKey(event) : undefined;
    if (event.key === 'Escape') {
      if (painting && !isOn(host.getAttribute('engaged'))) remote.tell('act', 'look');
      else remote.tell('act', 'lift');
      target.blur();
      host.dispatchEvent(new CustomEvent('release'));
    } else if (action && offers(action)) {
      event.preventDefault();
      remote.tell('act', action);
    } else if (!isUsedBy(target, event)) {
      return;
    }
    // What is used here is not also a shortcut of the host's.
    event.stopPropagation();
  });
  return showEngagement;
}

/** Whether a control does something of its own with a key. */
export function isUsedBy(target: Element, event: KeyboardEvent): boolean {
  if (target.matches('input[type="range"]')) return /^(Arrow|Page|Home|End)/.test(event.key);
  if (target.matches('button, summary, a, input[type="checkbox"]'))
    return event.key === ' ' || event.key === 'Enter';
  return event.key !== 'Tab' && target.matches('input, textarea, select, [contenteditable]');
}
