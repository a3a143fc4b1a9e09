import { boxAround } from '../viewport/geometry';
import { clamp, element, emit, followPointer, onResize, setPressed, Widget } from '../widgets/dom';
import { type Frame } from '../widgets/pictures';
import { clickedNeighbour, terrainMarks, typedNeighbour } from './terrain-marks';

type Rectangle = Omit<Frame, 'name'>;

const MARGIN_PIXELS = 48;

/**
 * A sprite sheet with its frames outlined. Reports `sheet-select` on a click, and `sheet-draw` for a dragged box. While
 * it shows a terrain, a click reports `sheet-terrain` instead.
 */
export class Sheet extends Widget {
  readonly #image = element('img', { alt: '', draggable: 'false' });
  readonly #paper = element('div', { class: 'sheet-paper checkered' }, this.#image);
  readonly #draft = element('div', { class: 'sheet-frame', 'aria-hidden': 'true' });
  #frames: Frame[] = [];
  #selection: string[] = [];
  #terrain: Map<string, number> | undefined;
  #zoom = 1;

  set image(address: string) {
    this.#image.src = address;
  }

  set frames(frames: Frame[]) {
    if (JSON.stringify(frames) === JSON.stringify(this.#frames)) return;
    this.#frames = frames;
    this.#paper.replaceChildren(this.#image, ...frames.map((frame) => this.#outline(frame)));
    this.select(this.#selection);
  }

  set terrain(terrain: { tiles: Record<string, number> } | null) {
    this.#terrain = terrain ? new Map(Object.entries(terrain.tiles)) : undefined;
    this.select(this.#selection);
  }

  /** In the order of choosing, which is the order of an animation made from them. */
  select(names: string[]): void {
    this.#selection = names;
    for (const button of this.#paper.querySelectorAll('button')) {
      const place = names.indexOf(button.title);
      const number = place >= 0 && names.length > 1 ? String(place + 1) : '';
      setPressed(button, place >= 0 && !this.#terrain);
      button.replaceChildren(this.#terrain ? terrainMarks(this.#terrain.get(button.title)) : number);
    }
  }

  protected build(): void {
    this.append(this.#paper);
    this.#image.addEventListener('load', () => this.#fit());
    this.#image.addEventListener('pointerdown', (press) => this.#drawFrame(press));
    const wheel = (event: WheelEvent) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.#zoomTo(this.#zoom * (event.deltaY < 0 ? 1.25 : 0.8));
    };
    this.addEventListener('wheel', wheel, { passive: false });
  }

  protected override connected(signal: AbortSignal): void {
    onResize(this.parentElement ?? this, signal, () => this.#fit());
  }

  #fit(): void {
    const { naturalWidth, naturalHeight } = this.#image;
    const fit = Math.min(
      (this.offsetWidth - MARGIN_PIXELS) / naturalWidth,
      (this.offsetHeight - MARGIN_PIXELS) / naturalHeight,
    );
    if (Number.isFinite(fit)) this.#zoomTo(fit > 1 ? Math.min(8, Math.floor(fit)) : fit);
  }

  #zoomTo(zoom: number): void {
    this.#zoom = clamp(zoom, 0.05, 32);
    this.#paper.style.setProperty('--zoom', String(this.#zoom));
    this.#image.style.width = `${this.#image.naturalWidth * this.#zoom}px`;
  }

  #place(box: HTMLElement, { x, y, width, height }: Rectangle): void {
    const scaled = (pixels: number) => `calc(var(--zoom) * ${pixels}px)`;
    Object.assign(box.style, { left: scaled(x), top: scaled(y), width: scaled(width), height: scaled(height) });
  }

  #outline(frame: Frame): HTMLElement {
    const button = element('button', {
      type: 'button',
      class: 'sheet-frame',
      title: frame.name,
      'aria-label': frame.name,
    });
    this.#place(button, frame);
    const toggle = (neighbour: number | undefined) =>
      neighbour !== undefined && emit(this, 'sheet-terrain', { frame: frame.name, neighbour });
    button.addEventListener('click', (event) =>
      this.#terrain ? toggle(clickedNeighbour(button, event)) : this.#click(frame.name, event),
    );
    button.addEventListener('keydown', (event) => this.#terrain && toggle(typedNeighbour(event)));
    return button;
  }

  #click(name: string, event: MouseEvent): void {
    const all = this.#frames.map((frame) => frame.name);
    const others = this.#selection.filter((other) => other !== name);
    const ends = [all.indexOf(this.#selection[0] ?? name), all.indexOf(name)];
    if (event.shiftKey) this.#report(all.slice(Math.min(...ends), Math.max(...ends) + 1));
    else if (event.ctrlKey || event.metaKey) this.#report(this.#selection.includes(name) ? others : [...others, name]);
    else this.#report([name]);
  }

  #report(names: string[]): void {
    this.select(names);
    emit(this, 'sheet-select', { names });
  }

  #drawFrame(press: PointerEvent): void {
    if (press.button !== 0) return;
    const pixel = (event: PointerEvent) => {
      const { left, top } = this.#image.getBoundingClientRect();
      return {
        x: clamp(Math.round((event.clientX - left) / this.#zoom), 0, this.#image.naturalWidth),
        y: clamp(Math.round((event.clientY - top) / this.#zoom), 0, this.#image.naturalHeight),
      };
    };
    let box = boxAround([pixel(press)]);
    const move = (event: PointerEvent) => {
      box = boxAround([pixel(press), pixel(event)]);
      this.#place(this.#draft, box);
      this.#paper.append(this.#draft);
    };
    followPointer(press, this.#image, move, (completed) => {
      this.#draft.remove();
      if (completed && box.width > 1 && box.height > 1) emit(this, 'sheet-draw', box);
      else this.#report([]);
    });
  }
}
