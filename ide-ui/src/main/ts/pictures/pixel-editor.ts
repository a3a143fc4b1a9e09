import { live } from '../live/link';
import { plainPath } from '../live/protocol';
import { minus, plus, type Box, type Point } from '../viewport/geometry';
import { navigate } from '../viewport/navigation';
import { element, onResize, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';
import { followClipboard } from './clipboard';
import { Colours } from './colours';
import { Drawing, pixelAt } from './drawing';
import { Easel, type Teammate } from './easel';
import { drawSmall, FrameStrip, type Atlas, type Place } from './frame-strip';
import { LivePicture } from './live-picture';
import type { Palette } from './palettes';
import { followPointers } from './pointers';
import { holds, showOn, type Raster, type Reorientation } from './raster';
import { Toolbox } from './toolbox';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Draws on the PNG at its `path` attribute. The server gives it the picture's `atlas` and the project's `palettes`. */
export class PixelEditor extends Widget {
  readonly #sheet = element('canvas', { width: 0, height: 0 });
  readonly #easel = new Easel(this.#sheet);
  readonly #note = element('p', { class: 'stage-note', role: 'status' });
  readonly #preview = element('canvas', { class: 'pixel-preview', 'aria-hidden': 'true' });
  readonly #surface = element(
    'div',
    { class: 'stage', tabindex: 0, role: 'application', 'aria-label': text('draw.name') },
    this.#easel.canvas,
    this.#note,
  );
  readonly #toolbox: Toolbox = new Toolbox({
    changed: () => this.#redraw(),
    toolChosen: () => this.#toolChosen(),
    reorient: (how) => this.#reorient(how),
    frame: () => this.#fit(),
  });
  readonly #colours = new Colours(() => this.#toolbox.use(this.#toolbox.painting));
  readonly #strip = new FrameStrip(this.#sheet, () => this.#look());
  readonly drawing = new Drawing(this.#toolbox, this.#colours, () => this.#redraw());
  readonly view = this.#easel.view;
  #hovered: Point | undefined;
  #unshown: Raster | undefined;
  #drawRequested = false;
  #previewed = '';

  set atlas(atlas: Atlas) {
    this.#strip.setAtlas(atlas);
  }

  set palettes(palettes: Palette[]) {
    this.#colours.offer(palettes);
  }

  showFrame(place: Place): void {
    this.#strip.show(place);
    this.#surface.focus();
  }

  get #path(): string {
    return this.getAttribute('path') ?? '';
  }

  protected build(): void {
    const side = element('div', { class: 'pixel-side' }, this.#preview, this.#colours.element);
    this.append(
      this.#toolbox.strip,
      element('div', { class: 'docks-across' }, this.#toolbox.column, this.#surface, side),
      this.#strip.element,
    );
    this.#note.textContent = text('draw.loading');
    this.#toolChosen();
    this.addEventListener('keydown', (event) => this.#key(event));
    this.addEventListener('focusin', () => this.#tellPlace());
    // After a button, the keys and the clipboard go on working. Someone who came to it with Tab stays on it.
    this.addEventListener('click', ({ target, detail }) => {
      if (detail > 0 && (target as Element).closest('button')) this.#surface.focus();
    });
  }

  protected override connected(signal: AbortSignal): void {
    const { drawing, view } = this;
    void live.visit().then(({ client }) => {
      const picture = (drawing.picture = new LivePicture(client, () => this.#path, signal));
      picture.on('change', signal, () => this.#pictureChanged(picture));
    });
    const viewChanged = () => this.#redraw();
    const press = drawing.press.bind(drawing);
    navigate(this.#surface, view, viewChanged, signal);
    followPointers(this.#surface, view, { press, hover: (pointer) => this.#hover(pointer), viewChanged }, signal);
    onResize(this.#surface, signal, () => this.#resized());
    live.on('peers', signal, viewChanged);
    followClipboard(
      {
        isActive: () => document.activeElement === this.#surface && drawing.isFree,
        room: () => drawing.frame,
        copy: (cut) => {
          const clip = drawing.selection.copy(drawing.frame);
          if (cut) this.#change(text('draw.cut'), (frame) => drawing.selection.erase(frame));
          return clip;
        },
        paste: ({ part, at }) => {
          this.#toolbox.use('select');
          this.#change(text('draw.paste'), (frame) => drawing.selection.paste(frame, part, at));
        },
      },
      signal,
    );
    this.#playPreview(signal);
  }

  #pictureChanged({ shown, trouble }: LivePicture): void {
    this.#note.textContent = trouble;
    this.dataset.size = `${shown.width}x${shown.height}`;
    if (this.#sheet.width !== shown.width || this.#sheet.height !== shown.height) showOn(this.#sheet, shown);
    this.#unshown = shown;
    this.#look();
  }

  /** Once a frame at most, and not in a tab that is behind: a stroke changes the picture three times. */
  #showSheet(sheet: Raster): void {
    this.#unshown = undefined;
    this.#previewed = '';
    showOn(this.#sheet, sheet);
    this.#strip.redraw();
    this.#colours.showUsed(sheet);
  }

  #look(): void {
    const [was, now] = [this.drawing.area, this.#strip.area];
    this.drawing.look(now);
    if (was.width !== now.width || was.height !== now.height) this.#fit();
    this.#redraw();
  }

  #resized(): void {
    if (!this.#surface.clientWidth) return;
    const first = !this.view.width;
    this.view.resize(this.#surface.clientWidth, this.#surface.clientHeight);
    if (first || this.view.framed) this.#fit();
    this.#redraw();
  }

  /** At a whole zoom, so that all pixels are the same size. */
  #fit(): void {
    const { view } = this;
    const { width, height } = this.drawing.area;
    if (!width || !view.width) return;
    const margin = this.#toolbox.options.tiling ? 0.75 : 0;
    const box = {
      x: -margin * width,
      y: -margin * height,
      width: (1 + 2 * margin) * width,
      height: (1 + 2 * margin) * height,
    };
    view.frame(box);
    if (view.zoom > 1) view.zoom = Math.floor(view.zoom);
    this.#redraw();
  }

  #toolChosen(): void {
    const { tool } = this.#toolbox;
    if (tool !== 'select' && tool !== 'hand') this.drawing.selection.select(undefined);
    this.#surface.style.cursor = tool === 'hand' ? 'grab' : 'crosshair';
    this.#redraw();
  }

  #hover(pointer: Point | undefined): void {
    const pixel = pointer && pixelAt(pointer);
    if (pixel?.x === this.#hovered?.x && pixel?.y === this.#hovered?.y) return;
    this.#hovered = pixel;
    if (this.#toolbox.tool === 'select') {
      this.#surface.style.cursor = pixel && this.drawing.selection.holds(pixel) ? 'move' : 'crosshair';
    }
    if (live.peers.length) this.#tellPlace();
    this.#redraw();
  }

  /** In a picture, `anchor` and `head` are the pointer's column and row on the sheet, counted from 1. */
  #tellPlace(): void {
    const { area } = this.drawing;
    const { x, y } = this.#hovered && holds(area, this.#hovered) ? plus(area, this.#hovered) : { x: -1, y: -1 };
    live.setPlace({ path: this.#path, anchor: x + 1, head: y + 1 });
  }

  #teammates(): Teammate[] {
    const { area } = this.drawing;
    return live.peers
      .filter(({ path }) => plainPath(path) === this.#path)
      .map(({ name, color, anchor, head }) => ({ name, color, ...minus({ x: anchor - 1, y: head - 1 }, area) }))
      .filter((teammate) => holds(area, teammate));
  }

  #change(label: string, change: (frame: Raster) => Raster): void {
    if (this.drawing.isFree) this.drawing.change(label, change(this.drawing.frame));
  }

  #reorient(how: Reorientation): void {
    const { selection, area } = this.drawing;
    const whole = !selection.box;
    this.#change(how === 'turn' ? text('draw.turned') : text('draw.flipped'), (frame) =>
      selection.reorient(frame, how),
    );
    if (!whole) return;
    // A frame that is not square no longer fits once it is turned. Selected, none of it is lost until it is let go.
    if (how === 'turn' && area.width !== area.height) this.#toolbox.use('select');
    else selection.select(undefined);
  }

  #key(event: KeyboardEvent): void {
    const { selection, area } = this.drawing;
    const arrow = event.target === this.#surface ? ARROWS[event.key] : undefined;
    // A layout without Latin letters gives other characters: the key's place names it then.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
    // Letters choose a tool even from a list, which would otherwise jump to the entry that starts so.
    if ((event.target as Element).matches('input:not([type=range], [type=color])') || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      if (letter !== 'A' || event.shiftKey) return;
      this.#toolbox.use('select');
      selection.select({ ...area, x: 0, y: 0 });
    } else if (arrow && selection.box) this.#change(text('draw.moved'), (frame) => selection.nudge(frame, arrow));
    else if (arrow) this.#strip.step(arrow.x + arrow.y);
    else if ((event.key === 'Delete' || event.key === 'Backspace') && selection.box) {
      this.#change(text('draw.eraser'), (frame) => selection.erase(frame));
    } else if (event.key === 'Escape') selection.select(undefined);
    else if (event.key === '[' || event.key === ']') this.#toolbox.growBrush(event.key === '[' ? -1 : 1);
    else if (event.key === '+' || event.key === '=') this.view.zoomTo(this.view.zoom * 2);
    else if (event.key === '-') this.view.zoomTo(this.view.zoom / 2);
    else if (letter === 'F') this.#fit();
    else if (!this.#toolbox.useKey(letter)) return;
    event.preventDefault();
    this.#redraw();
  }

  #redraw(): void {
    if (this.#drawRequested) return;
    this.#drawRequested = true;
    requestAnimationFrame(() => {
      this.#drawRequested = false;
      if (this.offsetParent) this.#draw();
    });
  }

  #draw(): void {
    if (this.#unshown) this.#showSheet(this.#unshown);
    const { options, grid, onion } = this.#toolbox;
    const { selection, area } = this.drawing;
    const hovered = this.#hovered && (options.tiling || holds(area, this.#hovered)) ? this.#hovered : undefined;
    this.#easel.draw({
      ...options,
      frame: this.drawing.preview(hovered),
      onion: onion.on ? this.#strip.neighbours : [],
      outlines: this.#strip.outlines,
      grid: grid.on,
      selection: selection.box,
      cursor: hovered && this.#cursor(hovered),
      teammates: this.#teammates(),
    });
    const { width, height } = selection.box ?? area;
    const size = text('picture.size', width, height);
    this.#toolbox.showStatus(this.view.zoom, hovered && !selection.box ? `${hovered.x}, ${hovered.y}` : size);
  }

  #cursor({ x, y }: Point): Box | undefined {
    const { tool, options } = this.#toolbox;
    const size = ['pencil', 'eraser', 'line'].includes(tool) ? options.size : 1;
    const back = Math.floor(size / 2);
    return tool === 'select' || tool === 'hand' ? undefined : { x: x - back, y: y - back, width: size, height: size };
  }

  #playPreview(signal: AbortSignal): void {
    const play = (milliseconds: number) => {
      if (signal.aborted) return;
      requestAnimationFrame(play);
      const box = this.#strip.playing(milliseconds / 1000);
      if (JSON.stringify(box) !== this.#previewed) drawSmall(this.#preview, this.#sheet, box);
      this.#previewed = JSON.stringify(box);
    };
    requestAnimationFrame(play);
  }
}
