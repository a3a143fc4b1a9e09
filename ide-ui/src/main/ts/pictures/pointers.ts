import { distance, minus, plus, times, type Point } from '../viewport/geometry';
import { pointIn } from '../viewport/navigation';
import type { Gesture } from '../viewport/tool';
import type { View } from '../viewport/view';

interface Hands {
  /** With no gesture, the drag moves the view. */
  press(pointer: Point, event: PointerEvent): Gesture | undefined;
  hover(pointer: Point | undefined): void;
  viewChanged(): void;
}

/** Someone who has a pen rests their hand on the screen, so from then on fingers only move the view. */
let hasPen = false;

/** A mouse, a pen or one finger draws. A second finger takes that stroke back, and the two pan and zoom. */
export function followPointers(surface: HTMLElement, view: View, hands: Hands, signal: AbortSignal): void {
  const panning = new Map<number, Point>();
  let drawing: { id: number; finger: boolean; at: Point; gesture: Gesture } | undefined;

  const finish = (completed: boolean) => {
    const gesture = drawing?.gesture;
    drawing = undefined;
    gesture?.end(completed);
  };
  const press = (event: PointerEvent) => {
    const finger = event.pointerType === 'touch';
    const at = pointIn(surface, event);
    hasPen ||= event.pointerType === 'pen';
    if (drawing && !drawing.finger) return;
    if (drawing) panning.set(drawing.id, drawing.at);
    finish(false);
    if (!finger) panning.clear();
    surface.setPointerCapture(event.pointerId);
    surface.focus({ preventScroll: true });
    const gesture = finger && (hasPen || panning.size > 0) ? undefined : hands.press(view.toWorld(at), event);
    if (gesture) drawing = { id: event.pointerId, finger, at, gesture };
    else panning.set(event.pointerId, at);
  };
  const pan = (id: number, from: Point, to: Point) => {
    const other = [...panning].find(([each]) => each !== id)?.[1];
    panning.set(id, to);
    view.panBy(times(minus(to, from), 1 / panning.size));
    if (other && distance(from, other) > 0) {
      view.zoomTo((view.zoom * distance(to, other)) / distance(from, other), times(plus(to, other), 0.5));
    }
    hands.viewChanged();
  };
  const move = (event: PointerEvent) => {
    const at = pointIn(surface, event);
    const from = panning.get(event.pointerId);
    hasPen ||= event.pointerType === 'pen';
    if (from) return pan(event.pointerId, from, at);
    if (drawing && drawing.id !== event.pointerId) return;
    if (drawing) {
      drawing.at = at;
      drawing.gesture.move(view.toWorld(at), event);
    }
    hands.hover(view.toWorld(at));
  };
  const release = (event: PointerEvent) => {
    panning.delete(event.pointerId);
    if (drawing?.id === event.pointerId) finish(event.type === 'pointerup');
  };
  const escape = (event: KeyboardEvent) => {
    if (event.key !== 'Escape' || !drawing) return;
    event.stopPropagation();
    finish(false);
  };

  surface.addEventListener('pointerdown', press, { signal });
  surface.addEventListener('pointermove', move, { signal });
  surface.addEventListener('pointerup', release, { signal });
  surface.addEventListener('pointercancel', release, { signal });
  surface.addEventListener('pointerleave', () => hands.hover(undefined), { signal });
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  window.addEventListener('keydown', escape, { signal, capture: true });
}
