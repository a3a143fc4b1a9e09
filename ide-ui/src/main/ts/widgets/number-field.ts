import { clamp, element, emit, followPointer, Widget } from './dom';

const DRAG_THRESHOLD_PIXELS = 3;

/**
 * A number that is typed, stepped with the arrow keys, or scrubbed by dragging. Reports `number-scrub` while it is
 * dragged and `number-commit`, with the text, once per change. The server decides whether the text fits.
 */
export class NumberField extends Widget {
  readonly #input = element('input', { inputmode: 'decimal', spellcheck: 'false', autocomplete: 'off' });
  #accepted = '';
  step = 1;
  least = -Infinity;
  most = Infinity;

  /** Shows the stored value, unless the person is in the middle of typing another. */
  show(value: string, force: boolean): void {
    const typing = document.activeElement === this.#input && this.#input.value !== this.#accepted;
    this.#accepted = value;
    if ((force || !typing) && this.#input.value !== value) this.#input.value = value;
  }

  protected build(): void {
    this.#input.readOnly = this.closest('[disabled]') !== null;
    this.#input.ariaLabel = this.getAttribute('label');
    const affix = (name: string) => {
      const label = this.getAttribute(name);
      return label ? [element('span', { class: `number-${name}`, 'aria-hidden': 'true' }, label)] : [];
    };
    this.append(...affix('axis'), this.#input, ...affix('unit'));
    this.#input.addEventListener('change', () => this.#commit());
    this.#input.addEventListener('keydown', (event) => this.#key(event));
    this.addEventListener('pointerdown', (press) => this.#scrub(press));
  }

  #key(event: KeyboardEvent): void {
    if (this.#input.readOnly) return;
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (direction) {
      event.preventDefault();
      this.#input.value = this.#stepped(this.#input.value, direction * (event.shiftKey ? 10 : 1));
      this.#commit();
    } else if (event.key === 'Escape') {
      this.#input.value = this.#accepted;
      this.#input.blur();
    }
  }

  #stepped(from: string, steps: number): string {
    // Rounding keeps 0.1 + 0.2 out of people's files.
    return String(clamp(Number(((Number(from) || 0) + steps * this.step).toFixed(6)), this.least, this.most));
  }

  #commit(): void {
    if (this.#input.value === this.#accepted) return;
    this.#accepted = this.#input.value;
    emit(this, 'number-commit', { text: this.#input.value });
  }

  #scrub(press: PointerEvent): void {
    if (this.#input.readOnly) return;
    if (press.button !== 0 || (press.target === this.#input && document.activeElement === this.#input)) return;
    press.preventDefault();
    const start = this.#input.value;
    let dragged = false;
    const show = (value: string) => {
      this.#input.value = value;
      emit(this, 'number-scrub', { value: Number(value) });
    };
    const move = (event: PointerEvent) => {
      const travel = Math.round(event.clientX - press.clientX);
      dragged ||= Math.abs(travel) > DRAG_THRESHOLD_PIXELS;
      if (dragged) show(this.#stepped(start, travel * (event.shiftKey ? 10 : 1)));
    };
    followPointer(press, this, move, (completed) => {
      if (!dragged) {
        this.#input.focus();
        this.#input.select();
      } else if (completed) this.#commit();
      else show(start);
    });
  }
}
