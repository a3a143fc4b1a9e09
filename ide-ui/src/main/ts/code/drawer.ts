import { StateEffect, StateField } from '@codemirror/state';
import { type EditorView, type PanelConstructor, showPanel } from '@codemirror/view';
import { element, iconButton } from '../widgets/dom';
import { text } from '../widgets/messages';

const setDrawer = StateEffect.define<PanelConstructor | null>();

/** The strip under the text, for references, a rename or a remark. It holds one thing at a time. */
export const drawer = StateField.define<PanelConstructor | null>({
  create: () => null,
  update: (shown, { effects }) => effects.reduce((last, effect) => (effect.is(setDrawer) ? effect.value : last), shown),
  provide: (field) => showPanel.from(field),
});

function closeDrawer(view: EditorView): void {
  view.dispatch({ effects: setDrawer.of(null) });
  view.focus();
}

export function openDrawer(view: EditorView, heading: Node | string, body?: HTMLElement): void {
  const close = iconButton('x', text('code.close'), () => closeDrawer(view));
  const dom = element(
    'div',
    { class: 'code-drawer' },
    element('div', { class: 'row' }, element('div', { class: 'grow', role: 'status' }, heading), close),
    body,
  );
  dom.addEventListener('keydown', (event) => event.key === 'Escape' && closeDrawer(view));
  view.dispatch({ effects: setDrawer.of(() => ({ dom })) });
}
