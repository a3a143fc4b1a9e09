import { element, emit, iconButton, setPressed, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';
import { drawFrame, type Frame } from '../widgets/pictures';
import { flippedAcross, flippedDown, matrixOf, turned } from './flips';
import { fitting, type Terrain } from './terrain';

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
  terrains: Terrain[];
  solid: string[];
  cells: [column: number, row: number, frame: string, flips: number][];
}

const MODES: { mode: Mode; icon: string; label: string }[] = [
  { mode: 'select', icon: 'mouse-pointer-2', label: text('tiles.select') },
  { mode: 'brush', icon: 'paintbrush', label: text('tiles.brush') },
  { mode: 'rectangle', icon: 'square', label: text('tiles.rectangle') },
  { mode: 'fill', icon: 'paint-bucket', label: text('tiles.fill') },
  { mode: 'erase', icon: 'eraser', label: text('tiles.erase') },
];

const FLIPS = [
  { key: 'X', icon: 'arrow-left-right', label: text('tiles.flipAcross'), change: flippedAcross },
  { key: 'Y', icon: 'arrow-up-down', label: text('tiles.flipDown'), change: flippedDown },
  { key: 'Z', icon: 'rotate-cw', label: text('tiles.turn'), change: turned },
];

/** The neighbours of a terrain's top edge, whose tile stands for it. */
const TOP_EDGE = 0b01111100;

/** The painting tools, and the terrains and tiles to paint with. Reports `palette-frame` when another tile is chosen. */
export class TilePalette extends Widget {
  readonly #terrains = element('div', {
    class: 'tile-terrains unless-empty',
    role: 'group',
    'aria-label': text('tiles.terrains'),
  });
  readonly #swatches = element('div', { class: 'tile-swatches', role: 'group', 'aria-label': text('tiles.swatches') });
  readonly #tools = MODES.map(({ mode, icon, label }) => ({
    mode,
    button: iconButton(icon, label, () => this.use(mode)),
  }));
  readonly #flippers = FLIPS.map(({ key, icon, label }) =>
    Object.assign(
      iconButton(icon, label, () => this.flip(key)),
      { title: `${label} (${key})` },
    ),
  );
  #painted: Painted | undefined;
  #look = '';
  #terrain: string | undefined;
  mode: Mode = 'select';
  frame = '';
  flips = 0;

  get painted(): Painted | undefined {
    return this.#painted;
  }

  set painted(painted: Painted | undefined) {
    this.#painted = painted;
    emit(this, 'palette-change');
    const look = JSON.stringify([painted?.image, painted?.frames, painted?.solid, painted?.terrains]);
    if (!painted || look === this.#look) return;
    this.#look = look;
    this.#swatches.replaceChildren(...painted.frames.map((frame) => this.#swatch(painted, frame)));
    this.#terrains.replaceChildren(...painted.terrains.map((terrain) => this.#terrainButton(painted, terrain)));
    const frame = painted.frames.some(({ name }) => name === this.frame) ? this.frame : (painted.frames[0]?.name ?? '');
    this.#take(frame, this.flips, this.#terrain);
  }

  get terrains(): Terrain[] {
    return this.#painted?.terrains ?? [];
  }

  /** The terrain that is in hand, instead of one tile. */
  get terrain(): Terrain | undefined {
    return this.terrains.find(({ name }) => name === this.#terrain);
  }

  /** What is in hand, unflipped. */
  get picture(): HTMLCanvasElement | undefined {
    return this.querySelector<HTMLCanvasElement>('[aria-pressed=true] > canvas') ?? undefined;
  }

  use(mode: Mode): void {
    this.mode = mode;
    emit(this, 'palette-change');
    for (const tool of this.#tools) setPressed(tool.button, tool.mode === mode);
  }

  choose(frame: string, flips = 0): void {
    this.#take(frame, flips, undefined);
  }

  /** Flips or turns the tile in hand. Gives whether the letter is a key for that. */
  flip(letter: string): boolean {
    const change = FLIPS.find(({ key }) => key === letter)?.change;
    if (change && !this.terrain) this.choose(this.frame, change(this.flips));
    return change !== undefined;
  }

  protected build(): void {
    const tools = element('div', { class: 'strip' }, ...this.#tools.map(({ button }) => button), ...this.#flippers);
    this.append(tools, this.#terrains, this.#swatches);
    this.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => ctrlKey || metaKey || this.flip(key.toUpperCase()));
    this.use(this.mode);
  }

  #take(frame: string, flips: number, terrain: string | undefined): void {
    if (frame !== this.frame) queueMicrotask(() => emit(this, 'palette-frame', { frame }));
    this.frame = frame;
    this.flips = flips;
    this.#terrain = terrain;
    for (const swatch of this.#swatches.querySelectorAll('button')) {
      const chosen = swatch.title === frame && !this.terrain;
      setPressed(swatch, chosen);
      swatch.style.setProperty('--flips', chosen ? `matrix(${matrixOf(flips).join()}, 0, 0)` : 'none');
    }
    for (const button of this.#terrains.querySelectorAll('button')) setPressed(button, button.textContent === terrain);
    for (const button of this.#flippers) button.disabled = this.terrain !== undefined;
    emit(this, 'palette-change');
  }

  #onClick(button: HTMLElement, take: () => void): HTMLElement {
    button.addEventListener('click', () => {
      take();
      if (this.mode === 'select' || this.mode === 'erase') this.use('brush');
    });
    return button;
  }

  #terrainButton({ image, frames }: Painted, terrain: Terrain): HTMLElement {
    const canvas = element('canvas', { class: 'thumbnail' });
    const [top] = fitting(terrain, TOP_EDGE);
    const frame = frames.find(({ name }) => name === top);
    if (frame) void drawFrame(canvas, image, frame);
    const label = text('tiles.terrain', terrain.name);
    const button = element(
      'button',
      { type: 'button', class: 'button', title: text('tiles.terrainHint'), 'aria-label': label },
      canvas,
      terrain.name,
    );
    return this.#onClick(button, () => this.#take(this.frame, 0, terrain.name));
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
    return this.#onClick(swatch, () => this.choose(frame.name));
  }
}
