/** Turns the DOM's keyboard, pointer and wheel events into the engine's. */
import type { InputSink } from './engine.ts';

const NAMED_KEYS =
  /^(?:Key|Digit|Numpad)?([A-Z0-9]|Enter)$|^(Arrow\w+|Space|Escape|Tab|Backspace)$|^(Shift|Control|Alt)(?:Left|Right)$/;

/** By their bit in `PointerEvent.buttons`. */
const MOUSE_BUTTONS = ['MouseLeft', 'MouseRight', 'MouseMiddle'];

/** One notch of a wheel, by `WheelEvent.deltaMode`: in pixels, lines and pages. */
const NOTCH = [100, 3, 1];

/** Listens until the signal aborts. Keys are physical: `code` names a place on the keyboard, whatever its layout. */
export function listenToKeys(target: EventTarget, field: HTMLInputElement, sink: InputSink, signal: AbortSignal): void {
  // Both Shift keys are one key to the game, which is up only when both are.
  const held = new Map<string, string>();
  const releaseAll = () => {
    held.clear();
    sink.loseFocus();
  };
  const onKey = (event: Event) => {
    if (!(event instanceof KeyboardEvent)) return;
    const down = event.type === 'keydown';
    const name = NAMED_KEYS.exec(event.code)?.slice(1).find(Boolean);
    // macOS sends no keyup for a key that is released under Command.
    if (event.key === 'Meta') return releaseAll();
    if (down && (event.metaKey || event.target instanceof HTMLButtonElement)) return;
    const isShortcut = (event.ctrlKey || event.altKey) && !event.getModifierState('AltGraph');
    const inField = event.target === field;
    if (inField && event.isComposing) return;
    // Tab leaves the game once it has passed the last control, so the keyboard is never trapped.
    const staysInGame = name !== 'Tab' || sink.takesTab(event.shiftKey);
    const isText = event.key === 'Backspace' || [...event.key].length === 1;
    // Keys that come before the field has the focus.
    if (down && isText && !isShortcut && !inField && sink.wantsText())
      sink.type(event.key === 'Backspace' ? '\b' : event.key);
    if (name && !event.repeat) {
      if (down) held.set(event.code, name);
      else held.delete(event.code);
      sink.key(name, [...held.values()].includes(name));
    }
    // The page must not scroll, but the browser keeps its shortcuts and the field its text.
    const isForGame = inField ? /^(Arrow\w+|Home|End|Tab)$/.test(event.key) : name || isText;
    if (isForGame && staysInGame && !isShortcut) event.preventDefault();
  };
  const onBlur = (event: Event) => {
    const next = event instanceof FocusEvent ? event.relatedTarget : null;
    if (next !== field && next !== target) releaseAll();
  };
  for (const source of target === window ? [target] : [target, field]) {
    source.addEventListener('keydown', onKey, { signal });
    source.addEventListener('keyup', onKey, { signal });
    source.addEventListener('blur', onBlur, { signal });
  }
  window.addEventListener('blur', releaseAll, { signal });
  document.addEventListener('visibilitychange', releaseAll, { signal });
}

/** Listens until the signal aborts. The first finger also acts as the mouse and its left button. */
export function listenToPointers(canvas: HTMLCanvasElement, sink: InputSink, signal: AbortSignal): void {
  let buttons = 0;
  let owner = -1;
  const onPointer = (event: PointerEvent) => {
    const box = canvas.getBoundingClientRect();
    const x = event.clientX - box.left;
    const y = event.clientY - box.top;
    if (event.type === 'pointerdown') {
      canvas.focus({ preventScroll: true });
      canvas.setPointerCapture(event.pointerId);
    }
    const now = event.type === 'pointercancel' ? 0 : event.buttons;
    if (event.pointerType === 'touch') sink.touch(event.pointerId, now !== 0, x, y);
    if (event.pointerId !== owner && (buttons !== 0 || (event.pointerType === 'touch' && event.type !== 'pointerdown')))
      return;
    owner = event.pointerId;
    if (event.type !== 'pointercancel') sink.mouse(x, y);
    MOUSE_BUTTONS.forEach((name, bit) => {
      if (((now ^ buttons) >> bit) & 1) sink.key(name, Boolean((now >> bit) & 1));
    });
    buttons = now;
  };
  const onWheel = (event: WheelEvent) => {
    if (event.ctrlKey || !canvas.matches(':focus')) return;
    event.preventDefault();
    sink.wheel(event.deltaX / NOTCH[event.deltaMode], event.deltaY / NOTCH[event.deltaMode]);
  };
  canvas.tabIndex = 0;
  canvas.style.touchAction = 'none';
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, onPointer, { signal });
  }
  canvas.addEventListener('wheel', onWheel, { signal, passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}
