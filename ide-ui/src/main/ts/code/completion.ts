import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { localCompletionSource } from '@codemirror/lang-python';
import { syntaxTree } from '@codemirror/language';
import { type Extension, Prec } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { type Ask, explanation } from './oracle';

interface Suggestion {
  label: string;
  kind: string;
  insert: string;
  order: string;
}

const WORD = /[\p{L}\p{N}_]*$/u;
const WHOLE_WORD = /^[\p{L}\p{N}_]*$/u;

async function completeString(ask: Ask, context: CompletionContext, start: number): Promise<CompletionResult | null> {
  const opening = /^[a-zA-Z]*['"]/.exec(context.state.sliceDoc(start, context.pos));
  if (!opening) return null;
  const from = start + opening[0].length;
  const typed = context.state.sliceDoc(from, context.pos);
  if (/['"\n]/.test(typed)) return null;
  const names = await ask<Suggestion[]>('NAMES', context.state, context.pos, typed).catch(() => undefined);
  if (!names?.length) return null;
  return {
    from,
    validFor: /^[^'"]*$/,
    options: names.map(({ label, kind, order }) => ({ label, type: kind, sortText: order })),
  };
}

async function complete(ask: Ask, context: CompletionContext): Promise<CompletionResult | null> {
  const { state, pos } = context;
  const node = syntaxTree(state).resolveInner(pos, -1);
  if (node.name === 'String' || node.name === 'FormatString') return completeString(ask, context, node.from);
  const before = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  const word = WORD.exec(before.slice(-200))?.[0] ?? '';
  if (node.name === 'Comment' || node.name === 'Number' || /^\d/.test(word)) return null;
  if (!word && !before.endsWith('.') && !context.explicit) return null;

  const suggestions = await ask<Suggestion[]>('COMPLETE', state, pos).catch(() => undefined);
  // Offline, or without Pyright, there are still the file's own names.
  if (!suggestions) return localCompletionSource(context);
  const options = suggestions
    .filter(({ label }) => !label.startsWith('__') || word.startsWith('_'))
    .map(({ label, kind, insert, order }): Completion => ({
      label,
      type: kind,
      apply: insert,
      sortText: order,
      boost: label.startsWith('_') ? -1 : 0,
      info: async () => {
        const description = await ask<string>('DESCRIBE', state, pos, label).catch(() => undefined);
        return description ? explanation(description) : null;
      },
    }));
  return {
    from: pos - word.length,
    options,
    validFor: (typed) => WHOLE_WORD.test(typed) && typed.startsWith(word) && (word !== '' || !typed.startsWith('_')),
  };
}

export function completion(ask: Ask): Extension {
  return [
    autocompletion({ override: [(context) => complete(ask, context)], activateOnTypingDelay: 60 }),
    Prec.high(keymap.of([{ key: 'Tab', run: acceptCompletion }])),
  ];
}
