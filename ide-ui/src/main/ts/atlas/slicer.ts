import { element, emit, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';
import { loadPicture, type Frame } from '../widgets/pictures';
import type { Sheet } from './sheet';

const MOST_SLICES = 1024;

interface Grid {
  width: number;
  height: number;
  margin: number;
  spacing: number;
}

/** The cells of a grid that have anything in them, in reading order. None when the grid is too fine. */
function cellsOf(pen: CanvasRenderingContext2D, { width, height, margin, spacing }: Grid): Frame[] {
  const { canvas } = pen;
  const cells: Frame[] = [];
  const count =
    Math.floor((canvas.width + spacing) / (width + spacing)) *
    Math.floor((canvas.height + spacing) / (height + spacing));
  if (!(width >= 1 && height >= 1 && margin >= 0 && spacing >= 0 && count <= MOST_SLICES)) return cells;
  for (let y = margin; y + height <= canvas.height; y += height + spacing) {
    for (let x = margin; x + width <= canvas.width; x += width + spacing) {
      const drawn = pen.getImageData(x, y, width, height).data.some((value, index) => index % 4 === 3 && value > 0);
      if (drawn) cells.push({ name: String(cells.length), x, y, width, height });
    }
  }
  return cells;
}

/** Fields for a grid, over the picture that it cuts. Reports `slicer-grid` at every change. */
export class Slicer extends Widget {
  protected build(): void {
    const address = this.getAttribute('src') ?? '';
    void loadPicture(address).then((picture) => {
      if (picture) this.#show(picture);
      else this.append(element('p', { class: 'empty-note' }, text('picture.unreadable')));
    });
  }

  #show(picture: HTMLImageElement): void {
    const { naturalWidth: width, naturalHeight: height } = picture;
    const pen = element('canvas', { width, height }).getContext('2d', { willReadFrequently: true });
    if (!pen) return;
    pen.drawImage(picture, 0, 0);
    // A strip is most likely square frames in a row, and anything else a sheet of small tiles.
    const side = width > height && width % height === 0 && height <= 64 ? height : Math.min(16, width, height);
    const grid: Grid = { width: side, height: side, margin: 0, spacing: 0 };
    const sheet = document.createElement('pitelier-sheet') as Sheet;
    const summary = element('p', { class: 'muted', role: 'status' });
    const update = () => {
      const cells = cellsOf(pen, grid);
      sheet.frames = cells;
      summary.textContent = cells.length ? text('slicer.count', cells.length) : text('slicer.none', MOST_SLICES);
      emit(this, 'slicer-grid', {
        width,
        height,
        cells: cells.map(({ x, y, width, height }) => ({ x, y, width, height })),
      });
    };
    const field = (key: keyof Grid, label: string) => {
      const input = element('input', { class: 'field', type: 'number', min: 0, value: grid[key] });
      input.addEventListener('input', () => {
        grid[key] = Math.round(input.valueAsNumber);
        update();
      });
      return element('label', { class: 'stack labelled grow' }, label, input);
    };
    const fields = [
      field('width', text('slicer.width')),
      field('height', text('slicer.height')),
      field('margin', text('slicer.margin')),
      field('spacing', text('slicer.spacing')),
    ];
    sheet.inert = true;
    sheet.image = picture.src;
    this.append(element('div', { class: 'row' }, ...fields), element('div', { class: 'slicer-sheet' }, sheet), summary);
    update();
  }
}
