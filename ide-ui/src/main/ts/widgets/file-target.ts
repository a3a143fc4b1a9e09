import { emit, Widget } from './dom';
import { dragging } from './dragging';

/** Takes a file dragged from the project's file list, if it has the attribute `accepts`, and reports `file-drop`. */
export class FileTarget extends Widget {
  protected build(): void {
    const over = (event: DragEvent) => {
      const dragged = dragging();
      if (dragged?.kind !== 'files' || !this.hasAttribute('accepts')) return;
      event.preventDefault();
      this.classList.toggle('receiving-files', event.type === 'dragover');
      if (event.type === 'drop') emit(this, 'file-drop', { path: dragged.ids[0] });
    };
    this.addEventListener('dragover', over);
    this.addEventListener('drop', over);
    this.addEventListener('dragleave', () => this.classList.remove('receiving-files'));
  }
}
