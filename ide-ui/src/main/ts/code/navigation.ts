import type { Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { live } from '../live/link';
import { element, emit } from '../widgets/dom';
import { text } from '../widgets/messages';
import { openDrawer } from './drawer';
import type { Ask } from './oracle';

interface Usage {
  path: string;
  line: number;
  column: number;
  excerpt: string;
}

function list(view: EditorView, heading: string, usages: Usage[]): void {
  const rows = usages.map(({ path, line, column, excerpt }) => {
    const row = element(
      'button',
      { type: 'button' },
      element('span', { class: 'muted' }, `${path}:${line}`),
      element('code', {}, excerpt),
    );
    row.addEventListener('click', () => emit(view.dom, 'open-place', { path, line, column }));
    return row;
  });
  openDrawer(view, heading, element('div', { class: 'usages scroll' }, ...rows));
  rows.at(0)?.focus();
}

function explain(view: EditorView): (failure: Error) => void {
  return (failure) => openDrawer(view, failure.message);
}

async function usagesAt(ask: Ask, question: 'DEFINITION' | 'REFERENCES', view: EditorView): Promise<Usage[]> {
  await live.settled();
  return (await ask<Usage[]>(question, view.state, view.state.selection.main.head)) ?? [];
}

async function goToDefinition(ask: Ask, view: EditorView): Promise<void> {
  const [first] = await usagesAt(ask, 'DEFINITION', view);
  if (first) emit(view.dom, 'open-place', { path: first.path, line: first.line, column: first.column });
  else openDrawer(view, text('code.noDefinition'));
}

async function findReferences(ask: Ask, view: EditorView): Promise<void> {
  const usages = await usagesAt(ask, 'REFERENCES', view);
  list(view, usages.length > 0 ? text('code.references', usages.length) : text('code.noReferences'), usages);
}

function askForName(ask: Ask, view: EditorView): void {
  const word = view.state.wordAt(view.state.selection.main.head);
  if (!word || view.state.readOnly) return;
  const input = element('input', { class: 'field', 'aria-label': text('code.newName'), spellcheck: 'false' });
  const problem = element('span', { 'data-tone': 'error', role: 'alert' });
  const form = element(
    'form',
    { class: 'row' },
    text('code.renameTo'),
    input,
    element('button', { class: 'button primary' }, text('code.rename')),
    problem,
  );
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    live
      .settled()
      .then(() => ask<number>('RENAME', view.state, view.state.selection.main.head, input.value.trim()))
      .then((places) => {
        if (places === undefined) throw new Error(text('code.noAnswer'));
        openDrawer(view, text('code.renamed', places));
        view.focus();
      })
      .catch((failure: Error) => (problem.textContent = failure.message));
  });
  input.value = view.state.sliceDoc(word.from, word.to);
  openDrawer(view, form);
  input.focus();
  input.select();
}

/** Go to definition (F12 or Ctrl+click), references (Shift+F12) and rename (F2). */
export function navigation(ask: Ask): Extension {
  const command = (action: (ask: Ask, view: EditorView) => Promise<void> | void) => (view: EditorView) => {
    action(ask, view)?.catch(explain(view));
    return true;
  };
  return [
    keymap.of([
      { key: 'F12', run: command(goToDefinition), shift: command(findReferences), stopPropagation: true },
      { key: 'F2', run: command(askForName), stopPropagation: true },
    ]),
    EditorView.clickAddsSelectionRange.of((event) => event.altKey),
    EditorView.domEventObservers({
      click: (event, view) => void ((event.ctrlKey || event.metaKey) && command(goToDefinition)(view)),
    }),
  ];
}
