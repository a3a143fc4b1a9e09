/** On-screen controls, made from a game's actions. They press the actions' own keys, so the game needs no code for them. */
import type { InputSink } from './engine.ts';

const DIRECTIONS = [
  { keys: /^(ArrowLeft|A|PadLeft)$/i, x: -1, y: 0 },
  { keys: /^(ArrowRight|D|PadRight)$/i, x: 1, y: 0 },
  { keys: /^(ArrowUp|W|PadUp)$/i, x: 0, y: -1 },
  { keys: /^(ArrowDown|S|PadDown)$/i, x: 0, y: 1 },
];

/** How far the stick must lean, as a part of its radius. */
const LEAN = 0.3;

/** More would cover the game. */
const MAX_BUTTONS = 6;

/** An action whose first binding is a direction goes on the stick. Others get a button, unless a tap already works them. */
export function touchControls(actions: Record<string, string[]>, sink: InputSink): HTMLElement {
  const entries = Object.entries(actions).filter(([, bindings]) => bindings.length > 0);
  const directions = DIRECTIONS.flatMap(({ keys, x, y }) => {
    const key = entries.map(([, bindings]) => bindings[0]).find((first) => keys.test(first));
    return key ? [{ key, x, y }] : [];
  });
  const buttons = entries
    .filter(([, bindings]) => !directions.some(({ key }) => key === bindings[0]))
    .filter(([, bindings]) => !/^MouseLeft$/i.test(bindings[0]))
    .slice(0, MAX_BUTTONS)
    .map(([name, bindings]) => button(name, bindings[0], sink));
  return element(
    'touch',
    ...(directions.length > 0 ? [stick(directions, sink)] : []),
    element('touch-buttons', ...buttons),
  );
}

function stick(directions: { key: string; x: number; y: number }[], sink: InputSink): HTMLElement {
  const knob = element('touch-knob');
  const base = element('touch-stick', knob);
  const down = new Set<string>();
  follow(base, (event) => {
    const box = base.getBoundingClientRect();
    let x = event ? ((event.clientX - box.left) / box.width) * 2 - 1 : 0;
    let y = event ? ((event.clientY - box.top) / box.height) * 2 - 1 : 0;
    const length = Math.max(1, Math.hypot(x, y));
    x /= length;
    y /= length;
    knob.style.translate = `${x * 60}% ${y * 60}%`;
    for (const direction of directions) {
      const leaning = x * direction.x + y * direction.y > LEAN;
      if (leaning !== down.has(direction.key)) sink.key(direction.key, leaning);
      if (leaning) down.add(direction.key);
      else down.delete(direction.key);
    }
  });
  return base;
}

function button(action: string, chord: string, sink: InputSink): HTMLElement {
  const face = element('touch-button', action.replaceAll('_', ' '));
  follow(face, (event) => {
    if (face.classList.contains('held') === Boolean(event)) return;
    face.classList.toggle('held');
    chord.split('+').forEach((key) => sink.key(key.trim(), Boolean(event)));
  });
  return face;
}

/** Tells where a finger that started on the element is, and null when it lifts. */
function follow(target: HTMLElement, onFinger: (event: PointerEvent | null) => void): void {
  target.onpointerdown = (event) => {
    event.preventDefault();
    target.setPointerCapture(event.pointerId);
    onFinger(event);
  };
  target.onpointermove = (event) => target.hasPointerCapture(event.pointerId) && onFinger(event);
  target.onpointerup = target.onpointercancel = () => onFinger(null);
  target.oncontextmenu = (event) => event.preventDefault();
}

function element(className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement('div'), { className });
  made.append(...children);
  return made;
}
