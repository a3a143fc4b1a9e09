import { live } from '../live/link';
import type { Box } from '../viewport/geometry';
import { clamp, element, emit, iconButton, setPressed } from '../widgets/dom';
import { text } from '../widgets/messages';
import type { Frame } from '../widgets/pictures';

const THUMBNAIL_SIDE = 96;
const MOST_FPS = 60;

interface Animation {
  name: string;
  frames: string[];
  fps: number;
}

/** What the atlas beside a picture says. A plain picture has no frames. */
export interface Atlas {
  frames: Frame[];
  animations: Animation[];
}

/** As `Sheet.Place` on the server. */
export interface Place {
  animation: string;
  index: number;
  frame: string;
}

/** Draws a part of a sheet so that it fills a canvas, which is kept small. */
export function drawSmall(canvas: HTMLCanvasElement, sheet: HTMLCanvasElement, box: Box): void {
  const scale = Math.min(1, THUMBNAIL_SIDE / Math.max(box.width, box.height));
  const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side * scale)));
  Object.assign(canvas, { width, height });
  if (sheet.width) canvas.getContext('2d')?.drawImage(sheet, box.x, box.y, box.width, box.height, 0, 0, width, height);
}

/** Chooses the frame to draw on. Adding and removing frames changes the atlas too, and is reported as `picture-frames`. */
export class FrameStrip {
  readonly element: HTMLElement;
  readonly #choice = element('select', { class: 'field', 'aria-label': text('frames.show') });
  readonly #fps = element('input', { class: 'field', type: 'number', min: 1, max: MOST_FPS, step: 'any' });
  readonly #speed = element('label', { class: 'row muted needs-server' }, this.#fps, text('frames.fps'));
  readonly #list = element('div', { class: 'pixel-frames', role: 'group', 'aria-label': text('frames.title') });
  readonly #buttons = {
    add: this.#asking('plus', text('frames.add'), 'ADD'),
    copy: this.#asking('copy-plus', text('frames.copy'), 'COPY'),
    earlier: this.#asking('chevron-left', text('frames.earlier'), 'MOVE', -1),
    later: this.#asking('chevron-right', text('frames.later'), 'MOVE', 1),
    remove: this.#asking('trash', text('frames.remove'), 'REMOVE'),
    animation: this.#asking('film', text('frames.newAnimation'), 'ANIMATION'),
    resize: this.#asking('scaling', text('frames.resize'), 'RESIZE'),
  };
  readonly #slice = iconButton('layout-grid', text('frames.slice'), () => emit(this.element, 'picture-slice'));
  #atlas: Atlas = { frames: [], animations: [] };
  #animation: Animation | undefined;
  #wholeSheet = false;
  #index = 0;
  #frames: Frame[] = [];

  constructor(
    private readonly sheet: HTMLCanvasElement,
    private readonly chosen: () => void,
  ) {
    const { add, copy, earlier, later, remove, animation, resize } = this.#buttons;
    const gap = element('span', { class: 'grow' });
    this.#slice.classList.add('needs-server');
    this.element = element(
      'div',
      { class: 'pixel-film' },
      element('div', { class: 'row' }, this.#choice, animation, this.#speed),
      this.#list,
      element('div', { class: 'pixel-film-tools' }, add, copy, remove, earlier, later, gap, resize, this.#slice),
    );
    this.#choice.addEventListener('change', () => {
      this.#wholeSheet = this.#choice.selectedIndex === this.#choice.length - 1;
      this.#animation = this.#atlas.animations[this.#choice.selectedIndex];
      this.#index = 0;
      this.#rebuild();
    });
    this.#fps.addEventListener('change', () => {
      if (this.#fps.valueAsNumber) void this.#ask('SPEED', clamp(this.#fps.valueAsNumber, 1, MOST_FPS));
    });
  }

  /** The part of the picture that is drawn on. */
  get area(): Box {
    const { x, y, width, height } = this.#frames[this.#index] ?? this.#whole;
    return { x, y, width, height };
  }

  /** The frames before and after this one in its animation. */
  get neighbours(): Box[] {
    const steps = this.#animation ? [-1, 1].slice(0, this.#frames.length - 1) : [];
    return steps.map((step) => this.#frames[(this.#index + step + this.#frames.length) % this.#frames.length]);
  }

  /** The frames to mark, while the whole sheet is shown. */
  get outlines(): Box[] {
    return this.#wholeSheet ? this.#atlas.frames : [];
  }

  /** What the preview shows at a moment. */
  playing(seconds: number): Box {
    return this.#animation ? this.#frames[Math.floor(seconds * this.#animation.fps) % this.#frames.length] : this.area;
  }

  setAtlas(atlas: Atlas): void {
    if (this.#list.hasChildNodes() && JSON.stringify(atlas) === JSON.stringify(this.#atlas)) return;
    const animated = new Set(atlas.animations.flatMap(({ frames }) => frames));
    // A character's sheet opens at its first animation, and a sheet of tiles at its frames.
    const first = atlas.frames.every(({ name }) => animated.has(name)) ? atlas.animations[0] : undefined;
    const same = atlas.animations.find(({ name }) => name === this.#animation?.name);
    this.#animation = same ?? (this.#animation || this.#atlas.frames.length === 0 ? first : undefined);
    this.#wholeSheet &&= atlas.frames.length > 0;
    this.#atlas = atlas;
    this.#rebuild();
  }

  show({ animation, index, frame }: Place): void {
    this.#wholeSheet = false;
    this.#animation = this.#atlas.animations.find(({ name }) => name === animation);
    this.#index = this.#animation ? index : this.#atlas.frames.findIndex(({ name }) => name === frame);
    this.#rebuild();
  }

  step(by: number): void {
    if (this.#frames.length) this.#choose((this.#index + by + this.#frames.length) % this.#frames.length);
  }

  redraw(): void {
    this.#list
      .querySelectorAll('canvas')
      .forEach((canvas, index) => drawSmall(canvas, this.sheet, this.#frames[index] ?? this.#whole));
  }

  get #whole(): Frame {
    return { name: '', x: 0, y: 0, width: this.sheet.width, height: this.sheet.height };
  }

  #rebuild(): void {
    const { frames, animations } = this.#atlas;
    const byName = new Map(frames.map((frame) => [frame.name, frame]));
    const listed = this.#animation?.frames.flatMap((name) => byName.get(name) ?? []) ?? frames;
    this.#frames = this.#wholeSheet ? [] : listed;
    const names = [...animations.map(({ name }) => name), text('frames.all'), text('frames.sheet')];
    this.#choice.replaceChildren(...names.map((name) => new Option(name)));
    this.#choice.selectedIndex = this.#animation
      ? animations.indexOf(this.#animation)
      : animations.length + Number(this.#wholeSheet);
    this.#choice.hidden = this.#buttons.animation.hidden = frames.length === 0;
    this.#slice.title = this.#slice.ariaLabel = frames.length ? text('frames.atlas') : text('frames.slice');
    this.#speed.hidden = !this.#animation;
    this.#fps.value = String(this.#animation?.fps ?? '');
    const shown = this.#frames.length ? this.#frames : [this.#whole];
    this.#list.replaceChildren(...shown.map((frame, index) => this.#thumbnail(frame, index)));
    this.redraw();
    this.#choose(clamp(this.#index, 0, shown.length - 1));
  }

  #thumbnail({ name }: Frame, index: number): HTMLElement {
    const button = element(
      'button',
      { type: 'button', class: 'pixel-frame', title: name, 'aria-label': text('frames.number', index + 1) },
      element('canvas'),
    );
    button.addEventListener('click', () => this.#choose(index));
    return button;
  }

  #choose(index: number): void {
    const { add, copy, earlier, later, remove, animation } = this.#buttons;
    this.#index = index;
    this.#list.querySelectorAll('button').forEach((button, each) => setPressed(button, each === index));
    this.#list.children[index].scrollIntoView({ block: 'nearest', inline: 'nearest' });
    add.disabled = copy.disabled = animation.disabled = this.#wholeSheet;
    earlier.disabled = !this.#animation || index === 0;
    later.disabled = !this.#animation || index === this.#frames.length - 1;
    remove.disabled = this.#wholeSheet || this.#atlas.frames.length < 2;
    this.chosen();
  }

  #asking(icon: string, label: string, action: string, value = 0): HTMLButtonElement {
    const button = iconButton(icon, label, () => void this.#ask(action, value));
    button.classList.add('needs-server');
    return button;
  }

  async #ask(action: string, value: number): Promise<void> {
    const frame = this.#frames[this.#index]?.name ?? '';
    const place: Place = { animation: this.#animation?.name ?? '', index: this.#index, frame };
    // A copy of a frame must have its last stroke.
    await live.settled();
    emit(this.element, 'picture-frames', { action, place, value });
  }
}
