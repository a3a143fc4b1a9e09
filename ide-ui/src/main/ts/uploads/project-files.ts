import { live } from '../live/link';
import { emit, Widget } from '../widgets/dom';
import { acceptDesktopFiles, chooseFiles, transfer } from './transfer';

/** A file, with its path below whatever was dropped. */
type Arrival = [path: string, file: File];

async function filesIn(entry: FileSystemEntry): Promise<Arrival[]> {
  if (entry.name.startsWith('.')) return [];
  if (entry.isFile) {
    return [
      [entry.fullPath.slice(1), await new Promise((got, failed) => (entry as FileSystemFileEntry).file(got, failed))],
    ];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Arrival[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((got, failed) => reader.readEntries(got, failed));
    if (!batch.length) return found;
    found.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}

async function upload(source: HTMLElement, folder: string, arrivals: Arrival[]): Promise<string[]> {
  const paths = [];
  for (const [path, file] of arrivals) {
    const saved = await transfer<{ path: string }>('PUT', live.fileAddress(folder ? `${folder}/${path}` : path), file);
    if (saved) paths.push(saved.path);
  }
  if (paths.length) emit(source, 'files-uploaded', { paths });
  return paths;
}

/** Uploads dropped files and folders, reports `files-uploaded`, and gives their paths in the project. */
export async function uploadDropped(source: HTMLElement, folder: string, data: DataTransfer): Promise<string[]> {
  // The items can be read only during the drop, so all are taken before anything is awaited.
  const reading = [...data.items].map((item): Promise<Arrival[]> | Arrival[] => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry ? filesIn(entry) : file ? [[file.name, file]] : [];
  });
  return upload(source, folder, (await Promise.all(reading)).flat());
}

/** Around the file list: files dropped on a folder's row go there, and others to `assets`. */
export class DropZone extends Widget {
  choose(folder: string): void {
    chooseFiles(
      { multiple: true },
      (files) =>
        void upload(
          this,
          folder,
          files.map((file) => [file.name, file]),
        ),
    );
  }

  protected build(): void {}

  protected override connected(signal: AbortSignal): void {
    acceptDesktopFiles(this, signal, (data, event) => {
      const row = (event.target as Element).closest<HTMLElement>('.outline-row');
      const id = row?.dataset.id ?? '';
      const folder = !row
        ? 'assets'
        : row.hasAttribute('data-container')
          ? id
          : id.slice(0, Math.max(0, id.lastIndexOf('/')));
      void uploadDropped(this, folder, data);
    });
  }
}
