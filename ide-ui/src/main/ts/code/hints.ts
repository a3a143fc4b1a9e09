import { type Extension, StateEffect, StateField } from '@codemirror/state';
import { EditorView, hoverTooltip, showTooltip, type Tooltip } from '@codemirror/view';
import { element } from '../widgets/dom';
import { type Ask, explanation } from './oracle';

const SIGNATURE_PAUSE_MS = 120;

interface Signature {
  label: string;
  activeFrom: number;
  activeTo: number;
  documentation: string;
}

const setSignature = StateEffect.define<Tooltip | null>();

const shownSignature = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, transaction) {
    const effect = transaction.effects.find((each) => each.is(setSignature));
    if (effect) return effect.value;
    return shown && transaction.docChanged ? { ...shown, pos: transaction.changes.mapPos(shown.pos) } : shown;
  },
  provide: (field) => showTooltip.from(field),
});

function signatureTip({ label, activeFrom, activeTo, documentation }: Signature, pos: number): Tooltip {
  const call = element(
    'pre',
    {},
    label.slice(0, activeFrom),
    element('strong', {}, label.slice(activeFrom, activeTo)),
    label.slice(activeTo),
  );
  const summary = documentation.split('\n\n')[0];
  return {
    pos,
    above: true,
    create: () => ({
      dom: element('div', { class: 'code-tip signature' }, call, summary ? element('p', {}, summary) : undefined),
    }),
  };
}

/** Shows the parameters of the call that is being typed. */
function signatures(ask: Ask): Extension {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const hide = (view: EditorView) => {
    clearTimeout(timer);
    if (view.state.field(shownSignature, false)) view.dispatch({ effects: setSignature.of(null) });
  };
  const refresh = async (view: EditorView) => {
    const asked = timer;
    const signature = await ask<Signature>('SIGNATURE', view.state, view.state.selection.main.head).catch(
      () => undefined,
    );
    if (asked === timer)
      view.dispatch({
        effects: setSignature.of(
          signature && view.hasFocus ? signatureTip(signature, view.state.selection.main.head) : null,
        ),
      });
  };
  return [
    shownSignature,
    EditorView.updateListener.of(({ state, view, transactions, selectionSet }) => {
      const { head } = state.selection.main;
      const opens =
        transactions.some((each) => each.isUserEvent('input')) &&
        /[(,] ?$/.test(state.sliceDoc(Math.max(0, head - 2), head));
      if (opens || (selectionSet && state.field(shownSignature))) {
        clearTimeout(timer);
        timer = setTimeout(() => void refresh(view), SIGNATURE_PAUSE_MS);
      }
    }),
    EditorView.domEventObservers({
      blur: (_event, view) => void setTimeout(() => hide(view)),
      keydown: (event, view) => void (event.key === 'Escape' && hide(view)),
    }),
  ];
}

export function hints(ask: Ask): Extension {
  const hover = hoverTooltip(
    async ({ state }, position) => {
      const word = state.wordAt(position);
      const content = word && (await ask<string>('HOVER', state, position).catch(() => undefined));
      return content
        ? { pos: word.from, end: word.to, above: true, create: () => ({ dom: explanation(content) }) }
        : null;
    },
    { hideOnChange: true },
  );
  return [hover, signatures(ask)];
}
