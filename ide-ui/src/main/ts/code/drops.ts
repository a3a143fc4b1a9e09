import { EditorView } from '@codemirror/view';
import { dragging } from '../widgets/dragging';

/** A file that is dropped in a script gives its path, and a node the call that finds it. */
export const drops = EditorView.domEventHandlers({
  drop(event, view) {
    const dragged = dragging();
    if (!dragged || view.state.readOnly) return false;
    const from = view.posAtCoords({ x: event.clientX, y: event.clientY }, false);
    const spell = (id: string) =>
      dragged.kind === 'nodes' ? `self.get_node(${JSON.stringify(`/${id}`)})` : JSON.stringify(`res://${id}`);
    const insert = dragged.ids.map(spell).join(', ');
    view.dispatch({ changes: { from, insert }, selection: { anchor: from + insert.length }, userEvent: 'input.drop' });
    view.focus();
    return true;
  },
});
