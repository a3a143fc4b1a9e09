import { uploadDropped } from '../uploads/project-files';
import { acceptDesktopFiles } from '../uploads/transfer';
import { dragging } from '../widgets/dragging';
import type { Change } from './handles';
import { vectorOf } from './scene-nodes';
import type { Stage } from './tool';

/** Takes files dragged from the project's list, and from the desktop once they are uploaded. */
export function acceptDrops(
  surface: HTMLElement,
  signal: AbortSignal,
  place: (paths: string[], event: DragEvent) => void,
): void {
  const over = (event: DragEvent) => {
    const dragged = dragging();
    if (dragged?.kind !== 'files') return;
    event.preventDefault();
    if (event.type === 'drop') place(dragged.ids, event);
  };
  surface.addEventListener('dragover', over, { signal });
  surface.addEventListener('drop', over, { signal });
  acceptDesktopFiles(surface, signal, (data, event) => {
    void uploadDropped(surface, 'assets', data).then((paths) => {
      // A map from another tool comes with its pictures, which are not meant as sprites.
      if (paths.length && paths.every((path) => /\.png$/i.test(path))) place(paths, event);
    });
  });
}

/** Shows a number of the inspector in the viewport while it is being scrubbed. */
export function followScrubbing(stage: Stage, signal: AbortSignal): void {
  const scrub = (event: Event) => {
    const field = event.target as HTMLElement;
    const key = field.closest<HTMLElement>('.inspector .property')?.dataset.key;
    if (!key) return;
    const { value } = (event as CustomEvent<{ value: number }>).detail;
    const axis = field.getAttribute('axis');
    const changes = stage.selection
      .flatMap((id) => stage.scene.find(id) ?? [])
      .map((node): Change => {
        if (!axis) return { id: node.id, key, value: field.hasAttribute('unit') ? (value * Math.PI) / 180 : value };
        const { x, y } = vectorOf(node, key);
        return { id: node.id, key, value: axis === 'x' ? [value, y] : [x, value] };
      });
    stage.preview(changes);
  };
  document.addEventListener('number-scrub', scrub, { signal });
}
