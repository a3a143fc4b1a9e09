import { element, emit, icon, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';
import { acceptDesktopFiles, chooseFiles, transfer } from './transfer';

/** Makes a project of a zip that is chosen, or dropped anywhere on the page. Reports `project-imported`. */
export class ZipUpload extends Widget {
  protected build(): void {
    const button = element('button', { type: 'button', class: 'button' }, icon('upload'), text('upload.zip'));
    button.addEventListener('click', () => chooseFiles({ accept: '.zip' }, ([file]) => void this.#send(file)));
    this.append(button);
  }

  protected override connected(signal: AbortSignal): void {
    acceptDesktopFiles(this.closest('.dashboard') ?? this, signal, (data) => void this.#send(data.files[0]));
  }

  async #send(file: File | undefined): Promise<void> {
    if (!file) return;
    const title = encodeURIComponent(file.name.replace(/\.zip$/i, ''));
    const made = await transfer<{ id: string }>('POST', `api/projects?title=${title}`, file);
    if (made) emit(this, 'project-imported', { id: made.id });
  }
}
