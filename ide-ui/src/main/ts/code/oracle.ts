import type { EditorState } from '@codemirror/state';
import type { Question } from '../live/protocol';
import { element } from '../widgets/dom';

/** Asks the server about a position in an editor's own text. Rejects with a message for the person. */
export type Ask = <Result>(
  question: Question,
  state: EditorState,
  position: number,
  argument?: string,
) => Promise<Result | undefined>;

/** Pyright's plain text: a signature, and after a blank line its documentation. It is never read as markup. */
export function explanation(content: string): HTMLElement {
  const [signature, ...rest] = content.split(/\n\n/);
  const notes = rest.join('\n\n').trim();
  return element(
    'div',
    { class: 'code-tip' },
    element('pre', {}, signature),
    notes ? element('p', {}, notes) : undefined,
  );
}
