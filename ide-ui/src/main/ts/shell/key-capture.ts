import { emit, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';

const MODIFIERS = ['Control', 'Alt', 'Shift'];

/** Waits for a key, with any modifiers, and reports it as `key-captured` in the input map's spelling. */
export class KeyCapture extends Widget {
  protected build(): void {
    this.tabIndex = 0;
    this.role = 'button';
    this.toggleAttribute('autofocus', true);
    this.textContent = text('input.press');
    this.addEventListener('keydown', (event) => {
      // These two stay the dialog's, so that the keyboard can leave it.
      if (event.key === 'Tab' || event.key === 'Escape') return;
      event.preventDefault();
      if (MODIFIERS.includes(event.key)) return;
      const key = event.code.replace(/^(Key|Digit|Numpad)/, '');
      emit(this, 'key-captured', {
        binding: [...MODIFIERS.filter((held) => event.getModifierState(held)), key].join('+'),
      });
    });
    this.addEventListener('keyup', (event) => {
      if (MODIFIERS.includes(event.key)) emit(this, 'key-captured', { binding: event.key });
    });
    requestAnimationFrame(() => this.focus());
  }
}
