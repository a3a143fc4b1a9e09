import { element, iconButton, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';

/** A page of `docs/`, as the build made it. Its HTML is the project's own, never a user's. */
interface Page {
  path: string;
  title: string;
  html: string;
}

interface Section {
  page: Page;
  id: string;
  heading: string;
  words: string;
}

const MOST_RESULTS = 40;

function contentOf(page: Page): DocumentFragment {
  const template = element('template');
  template.innerHTML = page.html;
  return template.content;
}

function sectionsOf(page: Page): Section[] {
  const sections: Section[] = [];
  for (const block of contentOf(page).children) {
    if (block.matches('h1, h2, h3')) sections.push({ page, id: block.id, heading: block.textContent, words: '' });
    const section = sections.at(-1);
    if (section) section.words += ` ${block.textContent.toLowerCase()}`;
  }
  return sections;
}

/** The manual: its contents, a search, and one page at a time. */
export class Manual extends Widget {
  readonly #search = element('input', {
    class: 'field grow',
    type: 'search',
    placeholder: text('manual.search'),
    'aria-label': text('manual.search'),
  });
  readonly #body = element('div', {
    class: 'scroll',
    tabindex: 0,
    role: 'document',
    'aria-label': text('manual.page'),
  });
  #sections: Promise<Section[]> | undefined;

  /** Shows a page by its file, or a section by its heading. Anything else is searched for. */
  async show(topic: string): Promise<void> {
    const sections = await this.#load();
    const named = sections.filter(({ page, heading }) => page.path === topic || heading === topic);
    const section = named.find(({ page }) => page.path.startsWith('reference/')) ?? named[0];
    this.#search.value = section ? '' : topic;
    if (section) this.#open(section.page, section.id);
    else await this.#list();
  }

  protected build(): void {
    const contents = iconButton('list', text('manual.contents'), () => void this.show(''));
    this.append(element('div', { class: 'strip ruled' }, contents, this.#search), this.#body);
    this.#search.addEventListener('input', () => void this.#list());
    this.#body.addEventListener('click', (event) => {
      const link = (event.target as Element).closest<HTMLElement>('a[data-page]');
      if (!link) return;
      event.preventDefault();
      void this.#load().then((sections) => {
        const page = sections.find((section) => section.page.path === link.dataset.page)?.page;
        if (page) this.#open(page, link.dataset.section ?? '');
      });
    });
  }

  #load(): Promise<Section[]> {
    this.#sections ??= fetch('ide/manual.json', { cache: 'no-cache' })
      .then((response) => response.json() as Promise<Page[]>)
      .then(
        (pages) => pages.flatMap(sectionsOf),
        () => {
          this.#sections = undefined;
          return [];
        },
      );
    return this.#sections;
  }

  #open(page: Page, id: string): void {
    this.#body.replaceChildren(element('article', { class: 'manual-page' }, contentOf(page)));
    this.#body.scrollTop = 0;
    if (id) this.#body.querySelector(`#${CSS.escape(id)}`)?.scrollIntoView({ block: 'start' });
  }

  async #list(): Promise<void> {
    const sections = await this.#load();
    const query = this.#search.value.trim().toLowerCase();
    const inHeading = (section: Section) => Number(section.heading.toLowerCase().includes(query));
    const found = query
      ? sections
          .filter(({ words }) => query.split(/\s+/).every((word) => words.includes(word)))
          .sort((left, right) => inHeading(right) - inHeading(left))
      : sections.filter((section, index) => section.page !== sections[index - 1]?.page);
    const entries = found.slice(0, MOST_RESULTS).map(({ page, id, heading }) => {
      const entry = element(
        'button',
        { type: 'button', class: 'entry' },
        element('span', { class: 'grow' }, heading),
        element('span', { class: 'muted' }, query ? page.title : ''),
      );
      entry.addEventListener('click', () => this.#open(page, id));
      return entry;
    });
    this.#body.replaceChildren(
      ...(entries.length ? entries : [element('p', { class: 'empty-note' }, text('picker.nothing'))]),
    );
  }
}
