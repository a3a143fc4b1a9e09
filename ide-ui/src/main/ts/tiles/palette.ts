import { element, emit, iconButton, setPressed, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';
import { drawFrame, type Frame } from '../widgets/pictures';

export type Mode = 'select' | 'brush' | 'rectangle' | 'fill' | 'erase';

/** The layer of the tile map that is being painted. */
export interface Painted {
  node: string;
  path: string;
  layer: number;
  tileWidth: number;
  tileHeight: number;
  offset: [number, number];
  image: string;
  frames: Frame[];
  solid: string[];
  cells: [column: number, row: number, frame: string][];
}

const MODES: { mode: Mode; icon: string; label: string }[] = [
  { mode: 'select', icon: 'mouse-pointer-2', label: text('tiles.select') },
  { mode: 'brush', icon: 'paintbrush', label: text('tiles.brush') },
  { mode: 'rectangle', icon: 'square', label: text('tiles.rectangle') },
  { mode: 'fill', icon: 'paint-bucket', label: text('tiles.fill') },
  { mode: 'erase', icon: 'eraser', label: text('tiles.erase') },
];

/** The painting tools and the tiles to paint with. Reports `palette-frame` when another tile is chosen. */
export class TilePalette extends Widget {
  readonly #swatches = element('div', { class: 'tile-swatches', role: 'group', 'aria-label': text('tiles.swatches') });
  readonly #tools = MODES.map(({ mode, icon, label }) => ({
    mode,
    button: iconButton(icon, label, () => this.use(mode)),
  }));
  #painted: Painted | undefined;
  #look = '';
  mode: Mode = 'select';
  frame = '';

  get painted(): Painted | undefined {
    return this.#painted;
  }

  set painted(painted: Painted | undefined) {
    this.#painted = painted;
    emit(this, 'palette-change');
    const look = JSON.stringify([painted?.image, painted?.frames, painted?.solid]);
    if (!painted || look === this.#look) return;
    this.#look = look;
    this.#swatches.replaceChildren(...painted.frames.map((frame) => this.#swatch(painted, frame)));
    this.choose(painted.frames.some(({ name }) => name === this.frame) ? this.frame : (painted.frames[0]?.name ?? ''));
  }

  use(mode: Mode): void {
    this.mode = mode;
    emit(this, 'palette-change');
    for (const tool of this.#tools) setPressed(tool.button, tool.mode === mode);
  }

  choose(frame: string): void {
    const changed = frame !== this.frame;
    this.frame = frame;
    for (const swatch of this.#swatches.querySelectorAll('button')) setPressed(swatch, swatch.title === frame);
    if (changed) queueMicrotask(() => emit(this, 'palette-frame', { frame }));
  }

  protected build(): void {
    this.append(element('div', { class: 'strip' }, ...this.#tools.map(({ button }) => button)), this.#swatches);
    this.use(this.mode);
  }

  #swatch({ image, solid }: Painted, frame: Frame): HTMLElement {
    const canvas = element('canvas', { class: 'thumbnail' });
    void drawFrame(canvas, image, frame);
    const style = solid.includes(frame.name) ? 'tile-swatch solid' : 'tile-swatch';
    const swatch = element(
      'button',
      { type: 'button', class: style, title: frame.name, 'aria-label': frame.name },
      canvas,
    );
    swatch.addEventListener('click', () => {
      this.choose(frame.name);
      if (this.mode === 'select' || this.mode === 'erase') this.use('brush');
    });
    return swatch;
  }
}
