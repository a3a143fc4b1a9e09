import type { InputSink } from './engine.ts';

/** The field is never empty, or a phone's keyboard would not report a backspace. */
const PADDING = '__';

/**
 * An unseen field that has the focus while the game wants text. Only a real field brings up a phone's keyboard, and
 * gets accents, input methods and pasting.
 */
export class TextEntry {
  readonly field = document.createElement('input');
  private known = PADDING;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly sink: InputSink,
    signal: AbortSignal,
  ) {
    const { field } = this;
    Object.assign(field, {
      tabIndex: -1,
      autocomplete: 'off',
      autocapitalize: 'off',
      spellcheck: false,
      ariaLabel: 'Text for the game',
    });
    // Below 16 pixels, a phone would zoom in on it.
    field.style.cssText =
      'position: fixed; top: 0; left: 0; width: 1px; opacity: 0; font-size: 16px; pointer-events: none';
    field.addEventListener('input', (event) => this.pass(event.isComposing), { signal });
    field.addEventListener('compositionend', () => this.pass(false), { signal });
    // A phone shows its keyboard only in answer to a tap.
    canvas.addEventListener('click', () => this.follow(), { signal });
    signal.addEventListener('abort', () => field.remove());
  }

  /** Moves the focus between the canvas and the field, but never takes it from the rest of the page. */
  follow(): void {
    const { canvas, field } = this;
    const wanted = this.sink.wantsText();
    if (wanted && canvas.matches(':focus')) {
      if (!field.isConnected) canvas.after(field);
      field.value = this.known = PADDING;
      field.focus({ preventScroll: true });
    } else if (!wanted && field.matches(':focus')) {
      canvas.focus({ preventScroll: true });
    }
  }

  /** Tells the game how the field changed, as backspaces and then new text. */
  private pass(composing: boolean): void {
    const before = [...this.known];
    const after = [...this.field.value];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    const typed = '\b'.repeat(before.length - same) + after.slice(same).join('');
    if (typed) this.sink.type(typed);
    if (!composing) this.field.value = PADDING;
    this.known = this.field.value;
  }
}
