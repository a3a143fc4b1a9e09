/** What is being dragged inside the page: rows of the outline of that `kind` ("nodes" or "files"). */
export interface Dragged {
  kind: string;
  ids: string[];
}

// A drop target may not read a drag's data before the drop, but must know it to say whether it is welcome.
let current: Dragged | undefined;

export function startDragging(event: DragEvent, dragged: Dragged): void {
  current = dragged;
  event.dataTransfer?.setData('text/plain', dragged.ids.join('\n'));
}

export function dragging(): Dragged | undefined {
  return current;
}

for (const end of ['dragend', 'drop']) window.addEventListener(end, () => (current = undefined));
