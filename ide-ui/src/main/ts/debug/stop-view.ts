import { plainPath } from '../live/protocol';
import { element, icon, setPressed } from '../widgets/dom';
import { text } from '../widgets/messages';
import { debug, type Stop } from './debugger';
import { KEPT_STEPS } from './record';
import { VariableRows } from './variables';

/** Why the game stands where it does, the calls in progress, and the variables of one of them. */
export class StopView {
  readonly #reason = element('p', { class: 'debug-reason', role: 'status' });
  readonly #stack = element('div', { class: 'debug-stack scroll', role: 'group', 'aria-label': text('debug.stack') });
  readonly #values = element('div', {
    class: 'variables scroll',
    role: 'group',
    tabindex: 0,
    'aria-label': text('debug.variables'),
  });
  readonly #rows = new VariableRows();
  readonly element = element(
    'div',
    { class: 'debug-stop', hidden: true },
    this.#reason,
    element('div', { class: 'docks-across' }, this.#stack, this.#values),
  );

  show(stop: Stop): void {
    this.#showReason(stop);
    const hadFocus = this.#stack.contains(document.activeElement);
    const calls = stop.step.calls.map(({ name, file, line }, level) => {
      const entry = element(
        'button',
        { type: 'button', class: 'entry', title: `${name}, ${plainPath(file)}:${line}` },
        element('code', { class: 'clip' }, name),
        element('span', { class: 'muted clip' }, `${file.split('/').at(-1)}:${line}`),
      );
      setPressed(entry, level === stop.level);
      entry.addEventListener('click', () => debug.choose(level));
      return entry;
    });
    this.#stack.replaceChildren(...calls);
    if (hadFocus) calls[stop.level].focus();

    const { scrollTop } = this.#values;
    const level = String(stop.level);
    const locals = element('div');
    const globals = { id: 'globals', name: text('debug.globals'), text: '', type: '', opens: true };
    this.#rows.turn();
    const isModule = stop.step.calls[stop.level].name === '<module>';
    this.#rows.fill(locals, stop, `${level}\nlocals`);
    locals.hidden = isModule && !locals.querySelector('.variable');
    this.#values.replaceChildren(locals, this.#rows.row(stop, level, globals, isModule));
    this.#values.scrollTop = scrollTop;
  }

  #showReason({ record, index, step }: Stop): void {
    const { count } = record.summary;
    const failure = record.failureAt(index);
    const { name, line } = step.calls[0];
    const ways = {
      CALL: text('debug.before', line),
      LINE: text('debug.before', line),
      RETURN: text('debug.returning', name),
      RAISE: text('debug.raising', line),
    };
    this.#reason.dataset.tone = failure ? 'error' : '';
    this.#reason.replaceChildren(
      icon(failure ? 'circle-x' : 'pause'),
      element('span', { class: 'grow' }, failure ?? ways[step.event]),
      element('span', { class: 'muted' }, text('debug.stepOf', (index + 1).toLocaleString(), count.toLocaleString())),
    );
    if (count > KEPT_STEPS)
      this.#reason.append(element('small', { class: 'muted' }, text('debug.bounded', KEPT_STEPS.toLocaleString())));
  }
}
