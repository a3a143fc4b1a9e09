import { element } from './dom';

export interface Frame {
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

const MOST_KEPT = 16;
const loaded = new Map<string, Promise<HTMLImageElement | undefined>>();

/** The picture, or nothing if it is missing or damaged. Its address must change when it does. */
export function loadPicture(address: string): Promise<HTMLImageElement | undefined> {
  let picture = loaded.get(address);
  if (!picture) {
    const image = element('img', { src: address });
    picture = image.decode().then(
      () => image,
      () => undefined,
    );
    if (loaded.size >= MOST_KEPT) loaded.clear();
    loaded.set(address, picture);
  }
  return picture;
}

export async function drawFrame(canvas: HTMLCanvasElement, address: string, frame: Omit<Frame, 'name'>): Promise<void> {
  const picture = await loadPicture(address);
  Object.assign(canvas, { width: frame.width, height: frame.height });
  if (picture) canvas.getContext('2d')?.drawImage(picture, -frame.x, -frame.y);
}

/** A small picture. An address that ends in `#xywh=x,y,width,height` shows that part alone. */
export function thumbnail(address: string): HTMLElement {
  const [whole = '', part] = address.split('#xywh=');
  if (!part) return element('img', { class: 'thumbnail', src: whole, alt: '', loading: 'lazy' });
  const [x = 0, y = 0, width = 1, height = 1] = part.split(',').map(Number);
  const canvas = element('canvas', { class: 'thumbnail' });
  void drawFrame(canvas, whole, { x, y, width, height });
  return canvas;
}
