import { lintGutter } from '@codemirror/lint';
import { Compartment, EditorState, type Extension, Transaction } from '@codemirror/state';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import { debugging } from '../debug/gutter';
import type { LiveDocument } from '../live/document';
import { live } from '../live/link';
import { plainPath } from '../live/protocol';
import type { Visit } from '../live/visit';
import { element, icon, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';
import { basics, isPython, languageOf } from './basics';
import { carets, setCarets } from './carets';
import { completion } from './completion';
import { drawer } from './drawer';
import { drops } from './drops';
import { hints } from './hints';
import { showMarks } from './marks';
import { navigation } from './navigation';
import type { Ask } from './oracle';

/** Edits the text file named by its `path` attribute. Everything typed is saved; two on one file show the same text. */
export class CodeEditor extends Widget {
  readonly #notice = element('div', { class: 'notice', role: 'status', 'data-tone': 'warning', hidden: true });
  readonly #fileSettings = new Compartment();
  #view: EditorView | undefined;
  #following: AbortController | undefined;
  #settingsKey = '';
  #pythonTrouble = '';
  #whenShown: (() => void)[] = [];

  /** Puts the caret at a place counted from 1. */
  goTo(line: number, column: number): void {
    this.#withView((view) => {
      const { from, to } = view.state.doc.line(Math.min(Math.max(1, line), view.state.doc.lines));
      const anchor = Math.min(to, from + Math.max(0, column - 1));
      view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: 'nearest', yMargin: 120 }),
      });
      view.focus();
    });
  }

  override focus(): void {
    this.#withView((view) => view.focus());
  }

  protected build(): void {
    this.append(this.#notice);
  }

  protected override connected(signal: AbortSignal): void {
    if (!this.#following) void this.#follow((this.#following = new AbortController()).signal);
    // Vaadin may only be moving the element, which must not cost its history or its caret.
    signal.addEventListener('abort', () =>
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#following?.abort();
        this.#view?.destroy();
        this.#following = this.#view = undefined;
      }),
    );
  }

  #withView(action: (view: EditorView) => void): void {
    if (this.#view) action(this.#view);
    else this.#whenShown.push(() => this.#withView(action));
  }

  async #follow(signal: AbortSignal): Promise<void> {
    const visit = await live.visit();
    if (signal.aborted) return;
    const file = visit.client.documents.open(plainPath(this.getAttribute('path') ?? ''), signal);
    const refresh = () => this.#refresh(visit, file);
    file.on('state', signal, refresh);
    live.on('state', signal, refresh);
    file.on('change', signal, ({ changes, source }) => {
      if (source !== this)
        this.#view?.dispatch({
          changes,
          filter: false,
          annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
        });
    });
    live.on('marks', signal, () => this.#showMarks(visit, file));
    live.on('peers', signal, () => this.#showCarets(file));
    refresh();
  }

  #refresh(visit: Visit, file: LiveDocument): void {
    const trouble = file.trouble || this.#pythonTrouble;
    if (trouble !== this.#notice.textContent) this.#notice.replaceChildren(icon('triangle-alert'), trouble);
    this.#notice.hidden = !trouble;
    if (!file.id) return;

    const readOnly = !visit.canEdit || file.state === 'missing';
    const key = `${readOnly} ${file.path}`;
    if (this.#view && key === this.#settingsKey) return;
    this.#settingsKey = key;
    const ask: Ask = (question, { doc }, position, argument) => {
      const line = doc.lineAt(position);
      return visit.ask(
        question,
        { path: file.path, text: doc.toString(), line: line.number - 1, character: position - line.from },
        argument,
      );
    };
    const settings: Extension = [
      languageOf(file.path, file.text.sliceString(0, 10_000)),
      debugging(file.path),
      isPython(file.path) ? [completion(ask), hints(ask), navigation(ask), drops] : [],
      EditorState.readOnly.of(readOnly),
      EditorView.contentAttributes.of({ 'aria-label': text('code.editor', file.path), tabindex: '0' }),
    ];
    const view = (this.#view ??= this.#createView(file));
    view.dispatch({ effects: this.#fileSettings.reconfigure(settings) });
    this.#showMarks(visit, file);
    this.#showCarets(file);
    this.#whenShown.splice(0).forEach((action) => action());
    if (isPython(file.path)) {
      ask('STATUS', view.state, 0).catch((failure: Error) => {
        this.#pythonTrouble = `${failure.message} ${text('code.stillChecked')}`;
        this.#refresh(visit, file);
      });
    }
  }

  #createView(file: LiveDocument): EditorView {
    return new EditorView({
      parent: this,
      root: this.getRootNode() as Document | ShadowRoot,
      doc: file.text,
      extensions: [
        this.#fileSettings.of([]),
        lintGutter(),
        basics(),
        carets,
        drawer,
        EditorView.updateListener.of((update) => this.#share(update, file)),
      ],
      dispatchTransactions: (transactions, view) => {
        view.update(transactions);
        for (const each of transactions) {
          if (each.docChanged && !each.annotation(Transaction.remote)) file.type(each.changes, this);
        }
      },
    });
  }

  #share({ view, state, selectionSet, docChanged, focusChanged }: ViewUpdate, file: LiveDocument): void {
    if (view.hasFocus && (selectionSet || docChanged || focusChanged)) {
      const { anchor, head } = state.selection.main;
      live.setPlace({ path: file.path, line: state.doc.lineAt(head).number, anchor, head });
    }
  }

  #showMarks(visit: Visit, file: LiveDocument): void {
    if (this.#view)
      showMarks(
        this.#view,
        visit.marks.filter((mark) => mark.path === file.path),
      );
  }

  #showCarets(file: LiveDocument): void {
    this.#view?.dispatch({
      effects: setCarets.of(live.peers.filter((peer) => peer.path === file.path && peer.line > 0)),
    });
  }
}
