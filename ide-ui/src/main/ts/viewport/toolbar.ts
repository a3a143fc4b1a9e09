import { clamp, element, iconButton, Toggle } from '../widgets/dom';
import { text } from '../widgets/messages';
import { recall, remember } from '../widgets/preferences';

const MOST_STEP = 1024;
const ZOOM_STEP = Math.SQRT2;

interface Steering {
  redraw(): void;
  zoomBy(factor: number): void;
  resetZoom(): void;
  frame(): void;
}

/** The strip over the viewport: snapping, what is overlaid, and the zoom. */
export class Toolbar {
  readonly element: HTMLElement;
  readonly snap: Toggle;
  readonly grid: Toggle;
  readonly colliders: Toggle;
  readonly #zoom = element('button', { type: 'button', class: 'tool zoom-level', title: text('viewport.reset') });
  readonly #place = element('span', { class: 'muted grow clip pointer-place', 'aria-hidden': 'true' });
  step = recall('viewport.step', 16);

  constructor({ redraw, zoomBy, resetZoom, frame }: Steering) {
    this.snap = new Toggle('magnet', text('viewport.snap'), 'viewport.snap', false, redraw);
    this.grid = new Toggle('hash', text('viewport.grid'), 'viewport.grid', false, redraw);
    this.colliders = new Toggle('square-dashed', text('viewport.colliders'), 'viewport.colliders', true, redraw);
    const label = text('viewport.step');
    const step = element('input', {
      class: 'field',
      type: 'number',
      min: 1,
      value: this.step,
      title: label,
      'aria-label': label,
    });
    step.addEventListener('change', () => {
      this.step = clamp(step.valueAsNumber || this.step, 1, MOST_STEP);
      step.value = String(this.step);
      remember('viewport.step', this.step);
      redraw();
    });
    this.#zoom.addEventListener('click', resetZoom);
    this.element = element(
      'div',
      { class: 'strip ruled viewport-tools' },
      this.snap.button,
      this.grid.button,
      step,
      element('span', { class: 'divider' }),
      this.colliders.button,
      this.#place,
      iconButton('minus', text('viewport.out'), () => zoomBy(1 / ZOOM_STEP)),
      this.#zoom,
      iconButton('plus', text('viewport.in'), () => zoomBy(ZOOM_STEP)),
      iconButton('focus', text('viewport.frame'), frame),
    );
  }

  showZoom(zoom: number): void {
    this.#zoom.textContent = `${Math.round(zoom * 100)}%`;
  }

  showPointer(place?: { x: number; y: number }): void {
    this.#place.textContent = place ? `${Math.round(place.x)}, ${Math.round(place.y)}` : '';
  }
}
