import type { GameError } from '../../../../../engine-web/src/main/ts/api';
import { element, emit, icon, iconButton, onResize, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';
import { session } from './session';

const MOST_LINES = 1000;
const MOST_CHARACTERS = 4000;
const PLACE = /File "([^"\n]+)", line (\d+)/g;

/** What the game prints and raises. A place in a traceback is a link, reported as `open-place`. */
export class GameConsole extends Widget {
  readonly #log = element('div', { class: 'console-log scroll', role: 'log', tabindex: 0 });
  readonly #empty = element('p', { class: 'empty-note' }, text('console.empty'));
  #waiting: { line: HTMLElement; key: string; times: number }[] = [];
  #last: { line: HTMLElement; key: string; times: number } | undefined;
  /** The line to show once the console is no longer behind another tab, where it cannot scroll. */
  #unseen: HTMLElement | undefined;

  protected build(): void {
    this.#log.ariaLabel = text('console.name');
    this.append(
      this.#log,
      iconButton('ban', text('console.clear'), () => this.#clear()),
    );
    this.#clear();
  }

  protected override connected(signal: AbortSignal): void {
    session.on('start', signal, () => {
      this.#empty.textContent = text('console.quiet');
      this.#clear();
    });
    onResize(this.#log, signal, () => {
      if (!this.#log.clientHeight) return;
      this.#unseen?.scrollIntoView({ block: 'nearest' });
      this.#unseen = undefined;
    });
    session.on('rewind', signal, () => this.#clear());
    session.on('line', signal, (line) => this.#add(`>${line}`, () => this.#plain(line, '')));
    session.on('note', signal, (note) => this.#add(`#${note}`, () => this.#plain(note, 'muted')));
    session.on('reload', signal, () => this.#add('reload', () => this.#plain(text('console.reloaded'), 'muted')));
    session.on('error', signal, (error) => this.#add(`!${error.message}${error.traceback}`, () => this.#error(error)));
  }

  #clear(): void {
    this.#log.replaceChildren(this.#empty);
    this.#waiting = [];
    this.#last = undefined;
  }

  #plain(line: string, style: string): HTMLElement {
    const shown = line.length > MOST_CHARACTERS ? `${line.slice(0, MOST_CHARACTERS)}…` : line;
    return element('div', { class: `console-line ${style}` }, element('pre', {}, shown || ' '));
  }

  #error({ file, line, node, message, traceback, severity }: GameError): HTMLElement {
    const heading = element('pre', { 'data-tone': severity }, message.slice(0, MOST_CHARACTERS), '  ');
    if (file) heading.append(this.#link(`${file.replace('res://', '')}${line ? `:${line}` : ''}`, file, line));
    if (node) heading.append(element('span', { class: 'muted' }, '  ', text('console.node', node)));
    const details = element('pre', { class: 'muted' });
    let done = 0;
    for (const place of traceback.matchAll(PLACE)) {
      const [whole, path = '', number] = place;
      if (path.startsWith('<')) continue;
      details.append(traceback.slice(done, place.index), this.#link(whole, path, Number(number)));
      done = place.index + whole.length;
    }
    details.append(traceback.slice(done).trimEnd());
    return element(
      'div',
      { class: severity === 'error' ? 'console-line failure' : 'console-line' },
      icon(severity === 'error' ? 'circle-x' : 'triangle-alert', severity),
      element('div', {}, heading, details),
    );
  }

  #link(label: string, path: string, line: number): HTMLElement {
    const link = element('button', { type: 'button', class: 'link' }, label);
    link.addEventListener('click', () => emit(this, 'open-place', { path, line, column: 1 }));
    return link;
  }

  /** Counts a line that repeats, and touches the page once a frame, so that printing in a loop slows nothing. */
  #add(key: string, make: () => HTMLElement): void {
    if (this.#last?.key === key) {
      this.#last.line.dataset.times = String(++this.#last.times);
      return;
    }
    this.#last = { line: make(), key, times: 1 };
    if (this.#waiting.push(this.#last) === 1) requestAnimationFrame(() => this.#show());
    if (this.#waiting.length > 2 * MOST_LINES) this.#waiting.splice(0, MOST_LINES);
  }

  #show(): void {
    const log = this.#log;
    const lines = this.#waiting.splice(0).map(({ line }) => line);
    if (!lines.length) return;
    const following = log.scrollTop + log.clientHeight >= log.scrollHeight - 24;
    this.#empty.remove();
    log.append(...lines);
    while (log.children.length > MOST_LINES) log.firstElementChild?.remove();
    const failure = lines.find((line) => line.classList.contains('failure'));
    if (!log.clientHeight) this.#unseen = failure ?? lines.at(-1);
    else if (failure) log.scrollTop = failure.offsetTop;
    else if (following) log.scrollTop = log.scrollHeight;
  }
}
