import type { Anchor, ProfiledFunction } from '../../../../../engine-web/src/main/ts/debug-api';
import { reasonOf } from '../play/player';
import { session } from '../play/session';
import { element, emit, icon, iconButton, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';
import { Errands } from './errands';
import { profile } from './reruns';

const SPANS = [
  { frames: 600, label: text('profile.recent') },
  { frames: Infinity, label: text('profile.whole') },
  { frames: 1, label: text('profile.frame') },
];

const COLUMNS = [
  { key: 'calls', label: text('profile.calls'), hint: text('profile.callsHint') },
  { key: 'own', label: text('profile.own'), hint: text('profile.ownHint') },
  { key: 'total', label: text('profile.total'), hint: text('profile.totalHint') },
] as const;

function figure(value: number | undefined, digits: number): HTMLElement {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return element('td', { class: 'profile-number' }, value?.toLocaleString(undefined, options) ?? '');
}

/** Where the scripts' time went, by function and by line. It measures a replay, so the game itself is never slowed. */
export class ProfilePanel extends Widget {
  readonly #span = element(
    'select',
    { class: 'field', 'aria-label': text('profile.span') },
    ...SPANS.map(({ label }) => element('option', {}, label)),
  );
  readonly #summary = element('span', { class: 'muted clip', role: 'status' }, text('profile.empty'));
  readonly #progress = element('progress', { max: 1, hidden: true, 'aria-label': text('debug.replaying') });
  readonly #table = element('table', { class: 'profile', 'aria-label': text('profile.name'), hidden: true });
  readonly #errands = new Errands(
    () => {
      this.#progress.hidden = this.#errands.progress === undefined;
      this.#progress.value = this.#errands.progress ?? 0;
    },
    (failure) => (this.#summary.textContent = reasonOf(failure)),
  );
  readonly #open = new Set<ProfiledFunction>();
  #functions: ProfiledFunction[] = [];
  #order: (typeof COLUMNS)[number]['key'] = 'own';

  protected build(): void {
    const measure = element('button', { type: 'button', class: 'button' }, icon('gauge'), text('profile.measure'));
    measure.addEventListener('click', () => this.#measure());
    this.append(
      element('div', { class: 'row' }, measure, this.#span, this.#progress, this.#summary),
      element('div', { class: 'scroll' }, this.#table),
    );
  }

  protected override connected(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.#errands.cancel());
  }

  #measure(): void {
    const { tape } = session;
    this.#errands.cancel();
    void this.#errands.add(async (task) => {
      if (!tape?.game.frame) throw new Error(text('debug.noRun'));
      const to = tape.game.frame;
      const from = Math.max(0, to - SPANS[this.#span.selectedIndex].frames);
      this.#summary.textContent = text('debug.replaying');
      this.#functions = await profile(tape, from, to, task);
      const perFrame = this.#functions.reduce((sum, { own }) => sum + own, 0) / (to - from);
      this.#summary.textContent = text('profile.summary', from + 1, to, perFrame.toFixed(2));
      this.#open.clear();
      this.#show();
    });
  }

  #show(): void {
    const all = this.#functions.reduce((sum, { own }) => sum + own, 0) || 1;
    const share = (time: number) => {
      const bar = element('span', { class: 'profile-bar' });
      bar.style.width = `${(100 * time) / all}%`;
      return element('td', { class: 'profile-share' }, element('div', {}, bar), `${Math.round((100 * time) / all)}%`);
    };
    const body = element('tbody');
    for (const each of [...this.#functions].sort((one, other) => other[this.#order] - one[this.#order])) {
      const lines = each.lines.map((line) =>
        element(
          'tr',
          { class: 'profile-line', hidden: !this.#open.has(each) },
          element('td', {}, element('code', {}, line.around[1].trim())),
          this.#link(each.file, line),
          figure(line.runs, 0),
          figure(line.own, 1),
          figure(undefined, 0),
          share(line.own),
        ),
      );
      const opener = iconButton('chevron-right', text('profile.lines', each.name), () => {
        if (!this.#open.delete(each)) this.#open.add(each);
        opener.ariaExpanded = String(this.#open.has(each));
        for (const line of lines) line.hidden = !this.#open.has(each);
      });
      opener.ariaExpanded = String(this.#open.has(each));
      const name = element('td', {}, opener, element('code', {}, each.name));
      const cells = [this.#link(each.file, each), figure(each.calls, 0), figure(each.own, 1), figure(each.total, 1)];
      body.append(element('tr', {}, name, ...cells, share(each.own)), ...lines);
    }
    this.#table.replaceChildren(this.#head(), body);
    this.#table.hidden = !this.#functions.length;
  }

  #head(): HTMLElement {
    const sorters = COLUMNS.map(({ key, label, hint }) => {
      const sorter = element('button', { type: 'button', title: hint }, label);
      sorter.addEventListener('click', () => {
        this.#order = key;
        this.#show();
        this.#table.querySelector<HTMLElement>('[aria-sort] button')?.focus();
      });
      return element('th', { class: 'profile-number', 'aria-sort': key === this.#order && 'descending' }, sorter);
    });
    const heading = (label: string) => element('th', {}, label);
    return element(
      'thead',
      {},
      element(
        'tr',
        {},
        heading(text('profile.function')),
        heading(text('profile.place')),
        ...sorters,
        heading(text('profile.share')),
      ),
    );
  }

  #link(path: string, { line }: Anchor): HTMLElement {
    const link = element('button', { type: 'button', class: 'link' }, `${path.split('/').at(-1)}:${line}`);
    link.addEventListener('click', () => emit(this, 'open-place', { path, line, column: 1 }));
    return element('td', {}, link);
  }
}
