import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import type { Peer } from '../live/link';
import { element } from '../widgets/dom';

class Caret extends WidgetType {
  constructor(private readonly peer: Peer) {
    super();
  }

  override eq(other: Caret): boolean {
    return other.peer.id === this.peer.id && other.peer.head === this.peer.head;
  }

  toDOM(): HTMLElement {
    // The name is drawn by the style sheet, so that it is never part of the text that is copied or read out.
    const caret = element('span', { class: 'peer-caret', 'data-name': this.peer.name, 'aria-hidden': 'true' });
    caret.style.setProperty('--person', this.peer.color);
    return caret;
  }
}

function decorate(peers: Peer[], length: number): DecorationSet {
  const ranges = peers.flatMap((peer) => {
    const [anchor, head] = [peer.anchor, peer.head].map((position) => Math.min(Math.max(0, position), length));
    const caret = Decoration.widget({ widget: new Caret(peer), side: 1 }).range(head);
    const selection = Decoration.mark({ class: 'peer-selection', attributes: { style: `--person: ${peer.color}` } });
    return anchor === head ? [caret] : [caret, selection.range(Math.min(anchor, head), Math.max(anchor, head))];
  });
  return Decoration.set(ranges, true);
}

export const setCarets = StateEffect.define<Peer[]>();

/** Teammates' carets and selections. */
export const carets = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, transaction) {
    const peers = transaction.effects.find((effect) => effect.is(setCarets))?.value;
    return peers ? decorate(peers, transaction.newDoc.length) : shown.map(transaction.changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
