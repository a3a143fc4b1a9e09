import { clamp, followPointer, Widget } from './dom';
import { recall, remember } from './preferences';

const LEAST_PIXELS = 96;
const KEY_STEP_PIXELS = 16;

/**
 * The bar between a dock and its neighbour. It sizes the sibling named by `resizes` ("previous" or "next") and
 * remembers that size under `name`.
 */
export class Splitter extends Widget {
  protected build(): void {
    this.tabIndex = 0;
    this.role = 'separator';
    this.ariaValueNow = '0';
    this.addEventListener('pointerdown', (press) => this.#drag(press));
    this.addEventListener('dblclick', () => this.#resize(0));
    this.addEventListener('focus', () => this.#describe());
    this.addEventListener('keydown', (event) => {
      const direction = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
      if (direction) this.#resize(this.#size + direction * this.#sign * KEY_STEP_PIXELS);
    });
    // The dock may be a later sibling, which is not in the page yet.
    queueMicrotask(() => this.#apply(recall(this.#key, 0)));
  }

  get #key(): string {
    return `dock.${this.getAttribute('name')}`;
  }

  get #upright(): boolean {
    return this.ariaOrientation === 'vertical';
  }

  get #sign(): number {
    return this.getAttribute('resizes') === 'next' ? -1 : 1;
  }

  get #dock(): HTMLElement {
    return (this.#sign < 0 ? this.nextElementSibling : this.previousElementSibling) as HTMLElement;
  }

  get #size(): number {
    return this.#extent(this.#dock);
  }

  #extent(target: HTMLElement | null): number {
    return (this.#upright ? target?.offsetWidth : target?.offsetHeight) ?? 0;
  }

  #drag(press: PointerEvent): void {
    press.preventDefault();
    const start = this.#size;
    const move = (event: PointerEvent) => {
      const travel = this.#upright ? event.clientX - press.clientX : event.clientY - press.clientY;
      this.#resize(Math.max(LEAST_PIXELS, start + travel * this.#sign));
    };
    followPointer(press, this, move, () => undefined);
  }

  /** Zero gives the dock back the size that the style sheet gives it. */
  #resize(pixels: number): void {
    const size = pixels && clamp(pixels, LEAST_PIXELS, this.#extent(this.parentElement) - LEAST_PIXELS);
    this.#apply(size);
    remember(this.#key, size);
    this.#describe();
  }

  #apply(pixels: number): void {
    this.#dock.style.flexBasis = pixels ? `${pixels}px` : '';
  }

  #describe(): void {
    this.ariaValueNow = String(Math.round((100 * this.#size) / Math.max(1, this.#extent(this.parentElement))));
  }
}
