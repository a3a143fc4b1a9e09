import { element, iconButton, isReadOnly } from '../widgets/dom';
import { text } from '../widgets/messages';

function tray(): Element {
  return document.querySelector('.uploads') ?? document.body.appendChild(element('div', { class: 'uploads' }));
}

/** Sends a file and shows its progress. Gives the server's answer, or nothing after showing why it was refused. */
export function transfer<Answer>(method: string, address: string, file: File): Promise<Answer | undefined> {
  const request = new XMLHttpRequest();
  const progress = element('progress', { max: 1, value: 0, 'aria-label': file.name });
  const dismiss = iconButton('x', text('upload.dismiss'), () => {
    request.abort();
    card.remove();
  });
  const card = element(
    'div',
    {},
    element('div', { class: 'row' }, element('span', { class: 'grow clip' }, file.name), dismiss),
    progress,
  );
  tray().append(card);
  return new Promise((resolve) => {
    request.upload.addEventListener('progress', ({ loaded, total }) => (progress.value = loaded / (total || 1)));
    request.addEventListener('loadend', () => {
      const saved = request.status >= 200 && request.status < 300 && request.response !== null;
      const refusal = (request.response as { message?: string } | null)?.message;
      const reason = refusal ?? text('upload.failed');
      if (saved) card.remove();
      else progress.replaceWith(element('p', { role: 'alert', 'data-tone': 'error' }, reason));
      resolve(saved ? (request.response as Answer) : undefined);
    });
    request.open(method, address);
    request.responseType = 'json';
    request.setRequestHeader('Content-Type', 'application/octet-stream');
    request.send(file);
  });
}

/** Opens the browser's file chooser. */
export function chooseFiles(
  attributes: { accept?: string; multiple?: boolean },
  chosen: (files: File[]) => void,
): void {
  const input = element('input', { type: 'file', ...attributes });
  input.addEventListener('change', () => chosen([...(input.files ?? [])]));
  input.click();
}

/** Takes files that are dragged from the desktop onto an element, and marks it meanwhile. */
export function acceptDesktopFiles(
  target: HTMLElement,
  signal: AbortSignal,
  dropped: (data: DataTransfer, event: DragEvent) => void,
): void {
  const over = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (isReadOnly(target)) return void (event.dataTransfer.dropEffect = 'none');
    target.classList.toggle('receiving-files', event.type === 'dragover');
    if (event.type === 'drop') dropped(event.dataTransfer, event);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) target.addEventListener(type, over, { signal });
}
