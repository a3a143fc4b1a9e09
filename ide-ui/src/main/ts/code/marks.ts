import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import type { EditorView } from '@codemirror/view';
import type { Mark } from '../live/protocol';

/** Underlines one file's problems. */
export function showMarks(view: EditorView, marks: Mark[]): void {
  const { doc } = view.state;
  const diagnostics = marks.map((mark): Diagnostic => {
    const line = doc.line(Math.min(Math.max(1, mark.line), doc.lines));
    const start = Math.min(line.to, line.from + Math.max(0, mark.column - 1));
    const to = mark.column > 0 ? Math.min(line.to, start + Math.max(1, mark.length)) : line.to;
    // What is missing at the end of a line is shown on its last character.
    const from = start === to ? Math.max(line.from, start - 1) : start;
    return { from, to, severity: mark.error ? 'error' : 'warning', message: mark.message, source: mark.source };
  });
  view.dispatch(setDiagnostics(view.state, diagnostics));
}
