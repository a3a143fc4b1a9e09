import { clamp, element, emit, icon, Widget } from './dom';
import { text } from './messages';
import { thumbnail } from './pictures';

export interface Choice {
  label: string;
  detail: string;
  icon: string;
  tone: string;
  /** The address of a picture to show in place of the icon. */
  picture: string;
  keys: string;
}

const MOST_SHOWN = 200;
let pickers = 0;

/** Lower is better; negative is no match. */
function rank(choice: Choice, query: string): number {
  const label = choice.label.toLowerCase();
  // A file's folder is its detail, so a typed path is taken apart too.
  const words = query.replace('res://', '').split(/[\s/]+/);
  const holdsAll = (where: string) => words.every((word) => where.includes(word));
  const tests = [label === query, label.startsWith(query), holdsAll(label)];
  return [...tests, holdsAll(`${label} ${choice.detail.toLowerCase()}`)].indexOf(true);
}

/** A search box over a list. Reports `picker-pick` with the index of the choice. */
export class Picker extends Widget {
  readonly #list = element('div', { class: 'picker-list', role: 'listbox', id: `picker${++pickers}`, tabindex: 0 });
  readonly #empty = element('p', { class: 'empty-note' }, text('picker.nothing'));
  readonly #input = element('input', {
    class: 'picker-search',
    role: 'combobox',
    spellcheck: 'false',
    autofocus: true,
    placeholder: text('picker.search'),
    'aria-label': text('picker.search'),
    'aria-expanded': 'true',
    'aria-controls': this.#list.id,
  });
  #choices: Choice[] = [];
  #active = 0;

  set choices(choices: Choice[]) {
    this.#choices = choices;
    this.#search();
  }

  protected build(): void {
    this.#list.ariaLabel = text('picker.choices');
    this.append(this.#input, this.#list, this.#empty);
    this.#input.addEventListener('input', () => this.#search());
    this.addEventListener('keydown', (event) => {
      if (event.isComposing) return;
      const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 }[event.key];
      if (step) this.#activate(this.#active + step);
      else if (event.key === 'Enter') (this.#list.children[this.#active] as HTMLElement | undefined)?.click();
      else return;
      event.preventDefault();
    });
    requestAnimationFrame(() => this.#input.focus());
  }

  #search(): void {
    const query = this.#input.value.trim().toLowerCase();
    const options = this.#choices
      .map((choice, index) => ({ choice, index, rank: rank(choice, query) }))
      .filter((match) => match.rank >= 0)
      .sort((left, right) => left.rank - right.rank)
      .slice(0, MOST_SHOWN)
      .map(({ choice, index }) => this.#option(choice, index));
    this.#list.replaceChildren(...options);
    this.#list.hidden = options.length === 0;
    this.#empty.hidden = options.length > 0;
    this.#activate(0);
  }

  #option(choice: Choice, index: number): HTMLElement {
    const option = element(
      'div',
      { class: 'picker-option', role: 'option', id: `${this.#list.id}-${index}` },
      choice.picture ? thumbnail(choice.picture) : icon(choice.icon, choice.tone),
      element('span', { class: 'picker-label' }, choice.label),
      element('span', { class: 'picker-detail', title: choice.detail }, choice.detail),
      choice.keys ? element('kbd', {}, choice.keys) : undefined,
    );
    option.addEventListener('click', () => emit(this, 'picker-pick', { index }));
    return option;
  }

  #activate(index: number): void {
    this.#list.querySelector('[aria-selected]')?.removeAttribute('aria-selected');
    this.#active = clamp(index, 0, this.#list.children.length - 1);
    const option = this.#list.children[this.#active];
    this.#input.setAttribute('aria-activedescendant', option?.id ?? '');
    option?.setAttribute('aria-selected', 'true');
    option?.scrollIntoView({ block: 'nearest' });
  }
}
