import type { Variable } from '../../../../../engine-web/src/main/ts/debug-api';
import { element, icon } from '../widgets/dom';
import { text } from '../widgets/messages';
import { debug, type Stop } from './debugger';

const STYLES: Record<string, string> = {
  int: 'syntax-number',
  float: 'syntax-number',
  str: 'syntax-string',
  bool: 'syntax-keyword',
  NoneType: 'syntax-keyword',
};

/** Rows of values that open. It remembers, from one step to the next, which were open and what each showed. */
export class VariableRows {
  readonly #open = new Set<string>();
  #shown = new Map<string, string>();
  #before = new Map<string, string>();

  /** Starts on another step, at which what differs from the last is marked. */
  turn(): void {
    this.#before = this.#shown;
    this.#shown = new Map();
  }

  /** Fills an element with the rows at a path. */
  fill(target: HTMLElement, stop: Stop, path: string): void {
    const show = (variables: Variable[] | null) => {
      // Once open, `self` is long, and would push the others out of sight.
      variables?.sort((one, other) => Number(one.id === 'self') - Number(other.id === 'self'));
      const nothing = element('p', { class: 'muted' }, text(variables ? 'debug.nothing' : 'debug.unread'));
      target.replaceChildren(...(variables?.length ? variables.map((each) => this.row(stop, path, each)) : [nothing]));
    };
    const kept = stop.record.variables(stop.index, path);
    if (kept) return show(kept);
    target.replaceChildren(element('p', { class: 'muted' }, text('debug.reading')));
    void debug.variables(path).then(show);
  }

  row(stop: Stop, holder: string, variable: Variable, startsOpen = false): HTMLElement {
    const path = `${holder}\n${variable.id}`;
    // By the function's name, since the same call is at another level once it has called something.
    const key = path.replace(/^\d+/, (level) => stop.step.calls[Number(level)].name);
    const changed = (this.#before.get(key) ?? variable.text) !== variable.text;
    this.#shown.set(key, variable.text);
    const parts = [
      element('span', { class: 'variable-name' }, variable.name),
      element(
        'code',
        {
          class: `clip ${STYLES[variable.type] ?? ''}`,
          title: variable.type ? `${variable.type}: ${variable.text}` : undefined,
          'data-changed': changed,
        },
        variable.text,
      ),
    ];
    if (!variable.opens) return element('div', { class: 'variable' }, ...parts);

    const rows = element('div');
    const opening = path.replace(/^\d+/, '');
    const summary = element('summary', { class: 'variable' }, icon('chevron-right'), ...parts);
    const details = element('details', { open: this.#open.has(opening) !== startsOpen }, summary, rows);
    if (details.open) this.fill(rows, stop, path);
    summary.addEventListener('click', () => {
      if (!this.#open.delete(opening)) this.#open.add(opening);
      if (!details.open) this.fill(rows, stop, path);
    });
    return details;
  }
}
