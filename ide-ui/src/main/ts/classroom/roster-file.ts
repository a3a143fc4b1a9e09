import { element, emit, icon, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';

/** One byte past the server's limit, so that it refuses a larger file without being sent all of it. */
const MOST_BYTES = (1 << 20) + 1;

/** Chooses a class list. The server works out its encoding, so the bytes go as they are. */
export class RosterFile extends Widget {
  protected build(): void {
    const input = element('input', { type: 'file', accept: '.csv,.tsv,.txt', hidden: true });
    const button = element('button', { type: 'button', class: 'button' }, icon('upload'), text('roster.choose'));
    button.addEventListener('click', () => input.click());
    input.addEventListener('change', () => {
      const file = input.files?.[0];
      if (!file) return;
      const reader = new FileReader();
      reader.addEventListener('load', () => {
        emit(this, 'roster-chosen', { base64: (reader.result as string).split(',')[1] ?? '' });
        input.value = '';
      });
      reader.readAsDataURL(file.slice(0, MOST_BYTES));
    });
    this.append(button, input);
  }
}
