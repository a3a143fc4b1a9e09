import { syntaxTree } from '@codemirror/language';
import { type EditorState, type Extension, RangeSet } from '@codemirror/state';
import {
  closeHoverTooltips,
  Decoration,
  type DecorationSet,
  EditorView,
  gutter,
  GutterMarker,
  keymap,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';
import { plainPath } from '../live/protocol';
import { text } from '../widgets/messages';
import { anchorAt, locate } from './anchors';
import { breakpoints } from './breakpoints';
import { debug } from './debugger';
import { valueOnHover } from './hover';

/** Lines that never run by themselves. Whoever marks a `def` wants to stop inside it. */
const SILENT_LINE =
  /^\s*($|#|@|(async\s+)?def\s.*[:(,]\s*(#.*)?$|(else|try|finally|except\b.*):\s*(#.*)?$|(global|nonlocal)\s)/;

class Marker extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

const BREAKPOINT = new Marker('cm-breakpoint');
const ARROW = new Marker('cm-stopArrow');

/** Where each editor's file was, so that its breakpoints can move with it. */
const lastPaths = new WeakMap<EditorView, string>();

function runs(state: EditorState, number: number): boolean {
  const line = state.doc.line(number);
  if (SILENT_LINE.test(line.text)) return false;
  const first = syntaxTree(state).resolveInner(line.from + line.text.search(/\S/), 1);
  const isDocstring = first.name === 'String' && first.parent?.name === 'ExpressionStatement' && !first.nextSibling;
  return !isDocstring && first.parent?.name !== 'ParamList';
}

/** One editor's breakpoints, as line numbers, and the line at which the debugger stands. */
class Lines {
  decorations: DecorationSet = Decoration.none;
  #marked: number[] = [];
  readonly #ending = new AbortController();

  constructor(
    private readonly view: EditorView,
    private readonly path: string,
  ) {
    const { signal } = this.#ending;
    const before = lastPaths.get(view) ?? path;
    lastPaths.set(view, path);
    if (before !== path) {
      breakpoints.follow(path, breakpoints.in(before));
      breakpoints.follow(before, []);
    }
    this.#load();
    breakpoints.on('change', signal, () => {
      this.#load();
      view.dispatch({});
    });
    const clicked = ({ target, clientY }: MouseEvent) => {
      if (!(target instanceof Element && target.closest('.cm-breakpoints, .cm-lineNumbers'))) return;
      const { from, bottom } = view.lineBlockAtHeight(clientY - view.documentTop);
      if (clientY - view.documentTop <= bottom) this.toggle(view.state.doc.lineAt(from).number);
    };
    view.dom.addEventListener('click', clicked, { signal });
    debug.on('place', signal, () => this.#showStop());
    // An editor cannot be changed while it is being set up.
    queueMicrotask(() => !signal.aborted && this.#showStop());
  }

  markers(): RangeSet<GutterMarker> {
    const { doc } = this.view.state;
    const all = this.#marked.map((line) => BREAKPOINT.range(doc.line(line).from));
    this.decorations.between(0, doc.length, (from) => void all.push(ARROW.range(from)));
    return RangeSet.of(all, true);
  }

  toggle(clicked: number): void {
    const { state } = this.view;
    let line = clicked;
    while (!this.#marked.includes(line) && line <= state.doc.lines && !runs(state, line)) line++;
    if (line > state.doc.lines) return;
    const lines = this.#marked.includes(line) ? this.#marked.filter((each) => each !== line) : [...this.#marked, line];
    breakpoints.set(
      this.path,
      lines.map((each) => anchorAt(state.doc, each)),
    );
    this.view.dispatch({
      effects: EditorView.announce.of(text(lines.includes(line) ? 'debug.set' : 'debug.unset', line)),
    });
  }

  update({ docChanged, changes, startState, state }: ViewUpdate): void {
    if (!docChanged) return;
    this.decorations = this.decorations.map(changes);
    if (!this.#marked.length) return;
    const moved = this.#marked.map((number) => {
      const { from, to } = startState.doc.line(number);
      let replaced = false;
      changes.iterChangedRanges((start, end) => (replaced ||= start <= from && end >= to && end - start > to - from));
      // A line that went with its neighbours may have come back, as when a file is restored.
      return replaced
        ? locate(anchorAt(startState.doc, number), state.doc)
        : state.doc.lineAt(changes.mapPos(from, 1)).number;
    });
    const before = this.#marked.length;
    this.#marked = [...new Set(moved)].filter((line) => line !== undefined);
    const anchors = this.#marked.map((line) => anchorAt(state.doc, line));
    breakpoints.follow(this.path, anchors);
    if (anchors.length < before) queueMicrotask(() => breakpoints.set(this.path, anchors));
  }

  destroy(): void {
    this.#ending.abort();
  }

  #load(): void {
    const { doc } = this.view.state;
    const found = breakpoints.in(this.path).map((anchor) => locate(anchor, doc));
    this.#marked = [...new Set(found)].filter((line) => line !== undefined);
  }

  #showStop(): void {
    const { stop } = debug;
    const { doc } = this.view.state;
    const call = stop?.step.calls[stop.level];
    const line = call && plainPath(call.file) === this.path ? locate(call, doc) : undefined;
    if (!stop || line === undefined) {
      if (!this.decorations.size) return;
      this.decorations = Decoration.none;
      return this.view.dispatch({ effects: closeHoverTooltips });
    }
    const { from } = doc.line(line);
    const kind = stop.level > 0 ? 'caller' : stop.step.event === 'RAISE' ? 'raise' : 'line';
    this.decorations = Decoration.set(
      Decoration.line({ class: 'cm-stopLine', attributes: { 'data-kind': kind } }).range(from),
    );
    this.view.dispatch({
      effects: [closeHoverTooltips, EditorView.scrollIntoView(from, { y: 'nearest', yMargin: 100 })],
    });
  }
}

/** Breakpoints, the line that is about to run, and values on hover, for a script that the game may run. */
export function debugging(path: string): Extension {
  if (!path.endsWith('.py') || /^(tests|vendor)\//.test(path)) return [];
  const lines = ViewPlugin.define((view) => new Lines(view, path), { decorations: (value) => value.decorations });
  const toggleAtCaret = (view: EditorView) => {
    view.plugin(lines)?.toggle(view.state.doc.lineAt(view.state.selection.main.head).number);
    return true;
  };
  return [
    lines,
    gutter({
      class: 'cm-breakpoints',
      renderEmptyElements: true,
      markers: (view) => view.plugin(lines)?.markers() ?? RangeSet.empty,
    }),
    keymap.of([{ key: 'F9', run: toggleAtCaret }]),
    valueOnHover(path),
  ];
}
