import type { Point } from '../viewport/geometry';
import { element } from '../widgets/dom';
import type { Raster } from './raster';

export interface Clip {
  part: Raster;
  at: Point;
}

interface Clipping {
  isActive(): boolean;
  /** As much of another program's picture as is worth reading. */
  room(): Pick<Raster, 'width' | 'height'>;
  copy(cut: boolean): Clip;
  paste(clip: Clip): void;
}

/** Shared by the page's pictures. Over plain HTTP a page cannot put a picture on the system's clipboard. */
let copied: Clip | undefined;

async function decode(file: File, room: Pick<Raster, 'width' | 'height'>): Promise<Clip | undefined> {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: 'none' }).catch(() => undefined);
  if (!bitmap) return undefined;
  const [width, height] = [Math.min(bitmap.width, room.width), Math.min(bitmap.height, room.height)];
  const pen = element('canvas', { width, height }).getContext('2d');
  pen?.drawImage(bitmap, 0, 0);
  bitmap.close();
  if (!pen) return undefined;
  const pixels = new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer);
  return { part: { width, height, pixels }, at: { x: 0, y: 0 } };
}

/** Cut, copy and paste between frames and pictures, and paste from other programs. */
export function followClipboard(clipping: Clipping, signal: AbortSignal): void {
  const copy = (event: ClipboardEvent) => {
    if (!clipping.isActive()) return;
    copied = clipping.copy(event.type === 'cut');
    // This takes the place of an older picture on the system's clipboard, which would be pasted instead.
    event.clipboardData?.setData('text/plain', `${copied.part.width} × ${copied.part.height}`);
    event.preventDefault();
  };
  const paste = async (event: ClipboardEvent) => {
    if (!clipping.isActive()) return;
    event.preventDefault();
    const file = [...(event.clipboardData?.files ?? [])].find(({ type }) => type.startsWith('image/'));
    const clip = file ? await decode(file, clipping.room()) : copied;
    if (clip) clipping.paste(clip);
  };
  document.addEventListener('copy', copy, { signal });
  document.addEventListener('cut', copy, { signal });
  document.addEventListener('paste', (event) => void paste(event), { signal });
}
