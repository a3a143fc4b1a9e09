import { followPointer } from '../widgets/dom';
import { minus, type Point } from './geometry';
import type { View } from './view';

const WHEEL_PIXELS_PER_DOUBLING = 400;
/** A pinch on a touchpad arrives as Ctrl and the wheel, in much smaller steps. */
const PINCH_PIXELS_PER_DOUBLING = 100;
const PIXELS_PER_WHEEL_LINE = 32;

export function pointIn(surface: HTMLElement, event: MouseEvent): Point {
  const { left, top } = surface.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** Zooms to the cursor with the wheel, and pans with the middle button or with Space held. Tools never see those. */
export function navigate(surface: HTMLElement, view: View, changed: () => void, signal: AbortSignal): void {
  let spaceHeld = false;
  const holdSpace = (held: boolean) => {
    spaceHeld = held;
    surface.classList.toggle('panning', held);
  };
  const space = (event: KeyboardEvent) => {
    const typing =
      event.target instanceof HTMLElement && event.target.closest('input, textarea, .cm-editor, .game-canvas');
    if (event.code === 'Space' && !typing) holdSpace(event.type === 'keydown' && surface.matches(':hover'));
  };
  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    const perDoubling = event.ctrlKey && Math.abs(pixels) < 50 ? PINCH_PIXELS_PER_DOUBLING : WHEEL_PIXELS_PER_DOUBLING;
    view.zoomTo(view.zoom * 2 ** (-pixels / perDoubling), pointIn(surface, event));
    changed();
  };
  const pan = (press: PointerEvent) => {
    if (press.button !== 1 && !spaceHeld) return;
    press.preventDefault();
    press.stopImmediatePropagation();
    let last = pointIn(surface, press);
    const move = (event: PointerEvent) => {
      const now = pointIn(surface, event);
      view.panBy(minus(now, last));
      last = now;
      changed();
    };
    followPointer(press, surface, move, () => undefined);
  };
  window.addEventListener('keydown', space, { signal });
  window.addEventListener('keyup', space, { signal });
  window.addEventListener('blur', () => holdSpace(false), { signal });
  surface.addEventListener('wheel', wheel, { signal, passive: false });
  surface.addEventListener('pointerdown', pan, { signal, capture: true });
}
