// Pointer, wheel and keys. Until the reader engages, by clicking or tabbing to the colony, the
// wheel and a swipe scroll the page as if the colony were a picture.

import { catalogue } from '../shared/catalogue.ts';
import type { PointerEventName } from '../shared/protocol.ts';
import type { Remote } from '../shared/remote.ts';

/** A finger's press waits for this much movement, in case a second finger comes to pinch. */
const TOUCH_SLOP = 6;
const WHEEL_PIXELS = [1, 16, 400];

interface Point {
  x: number;
  y: number;
}

export function actionOfKey(event: KeyboardEvent): string | undefined {
  if (event.altKey) return undefined;
  const key = event.key === ' ' ? 'space' : event.key.toLowerCase();
  const command = event.ctrlKey || event.metaKey;
  const name = `${command ? 'ctrl+' : ''}${event.shiftKey && (command || key.length > 1) ? 'shift+' : ''}${key}`;
  return catalogue.actions.find(({ keys }) => keys.split(' ').includes(name))?.name;
}

function listenToPointers(surface: HTMLElement, remote: Remote, engaged: () => boolean): void {
  const down = new Map<number, Point>();
  let waiting: Point | undefined;
  let pressed = false;
  let engaging = false;
  const send = (name: PointerEventName, { x, y }: Point) => remote.tell('pointer', name, x, y);
  const pixels = (a: Point, b: Point) =>
    Math.hypot((a.x - b.x) * surface.clientWidth, (a.y - b.y) * surface.clientHeight);
  const press = (at: Point) => {
    [waiting, pressed] = [undefined, true];
    send('press', at);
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
    else press(at);
  });

  surface.addEventListener('pointermove', (event) => {
    const at = placeOf(surface, event);
    const was = down.get(event.pointerId);
    if (was) down.set(event.pointerId, at);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (was && other) {
      const factor = pixels(at, other) / Math.max(pixels(was, other), 1);
      remote.tell(
        'look',
        (at.x - was.x) / 2,
        (at.y - was.y) / 2,
        (at.x + other.x) / 2,
        (at.y + other.y) / 2,
        factor,
      );
      return;
    }
    if (waiting && !engaging && pixels(at, waiting) > TOUCH_SLOP) press(waiting);
    if (pressed || !was) send('move', at);
  });

  surface.addEventListener('pointerup', (event) => {
    if (!down.delete(event.pointerId)) return;
    if (waiting && !engaging) press(waiting);
    // The click that engages does not also pick an ant.
    if (pressed) send(engaging ? 'leave' : 'release', placeOf(surface, event));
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

export function listenToInput(host: Element, surface: HTMLElement, remote: Remote): () => void {
  let painting = false;
  const engaged = () =>
    host.hasAttribute('engaged') ||
    surface.matches(':focus') ||
    (painting && host.matches(':focus-within'));
  const showEngagement = () => void surface.classList.toggle('engaged', engaged());
  for (const name of ['focusin', 'focusout'])
    surface.getRootNode().addEventListener(name, showEngagement);
  remote.onState(({ options, moved }) => {
    surface.classList.toggle('moved', moved);
    painting = options.tool !== 'look';
    surface.classList.toggle('painting', painting);
    showEngagement();
  });
  listenToPointers(surface, remote, engaged);

  const zoom = (event: WheelEvent) => {
    if (!engaged()) return;
    event.preventDefault();
    const { x, y } = placeOf(surface, event);
    // A pinch on a trackpad comes as a wheel with the control key, in small steps.
    const distance = event.deltaY * (WHEEL_PIXELS[event.deltaMode] ?? 1) * (event.ctrlKey ? 5 : 1);
    remote.tell('look', 0, 0, x, y, Math.exp(-Math.max(-300, Math.min(300, distance)) / 500));
  };
  surface.addEventListener('wheel', zoom, { passive: false });

  surface.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') surface.blur();
    const action = actionOfKey(event);
    if (!action) return;
    event.preventDefault();
    remote.tell('act', action);
  });
  return showEngagement;
}
