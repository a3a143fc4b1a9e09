import type { Box, Point } from '../viewport/geometry';
import type { Gesture } from '../viewport/tool';
import { text } from '../widgets/messages';
import { Brush, wrapped, type Drag } from './brush';
import type { Colours } from './colours';
import type { LivePicture } from './live-picture';
import { patchBetween } from './patch';
import { alphaOf, blank, CLEAR, crop, holds, type Raster } from './raster';
import { Selection } from './selection';
import { Sketch } from './sketch';
import type { Toolbox } from './toolbox';

const RIGHT_BUTTON = 2;
const PEN_ERASER = 5;

export const pixelAt = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });

/** One frame of a picture, and what the tools do to it. Points are in the frame's pixels. */
export class Drawing {
  readonly selection = new Selection();
  picture: LivePicture | undefined;
  area: Box = { x: 0, y: 0, width: 0, height: 0 };
  frame = blank(0, 0);
  #sketch: Sketch | undefined;
  /** Where the pencil was lifted. */
  #lastEnd: Point | undefined;

  constructor(
    private readonly toolbox: Toolbox,
    private readonly colours: Colours,
    private readonly changed: () => void,
  ) {}

  /** Whether nothing is under the hand, and there is a picture to change. */
  get isFree(): boolean {
    return Boolean(this.picture?.isReady) && !this.#sketch;
  }

  /** Takes the picture's latest pixels. Moving to another area drops what belonged to the old one. */
  look(area: Box): void {
    if (JSON.stringify(area) !== JSON.stringify(this.area)) {
      this.selection.select(undefined);
      this.#sketch = this.#lastEnd = undefined;
    }
    this.area = area;
    if (this.picture) this.frame = crop(this.picture.shown, area);
  }

  /** The frame with the stroke that is being made or, under a pointer that only hovers, the dab that it would make. */
  preview(hovered: Point | undefined): Raster {
    if (this.#sketch) return this.#sketch.over(this.frame);
    if (!hovered || this.toolbox.tool !== 'pencil') return this.frame;
    const dab = new Sketch(this.frame);
    new Brush(dab, this.colours.colour, this.toolbox.options).dab(hovered);
    return dab.over(this.frame);
  }

  press(pointer: Point, event: PointerEvent): Gesture | undefined {
    const { tool, label } = this.toolbox;
    if (tool === 'hand' || !this.isFree) return undefined;
    const start = pixelAt(pointer);
    const erases = tool === 'eraser' || (tool !== 'select' && [RIGHT_BUTTON, PEN_ERASER].includes(event.button));
    const sketch = (this.#sketch = new Sketch(this.frame));
    const selected = this.selection.box;
    const drag = this.#start(sketch, start, erases, event);
    let last = start;
    drag(start, event.shiftKey);
    this.changed();
    return {
      move: (moved, { shiftKey }) => {
        last = pixelAt(moved);
        if (this.#sketch === sketch) drag(last, shiftKey);
        this.changed();
      },
      end: (completed) => {
        if (this.#sketch !== sketch) return;
        this.#sketch = undefined;
        this.#lastEnd = last;
        if (completed) this.change(erases ? text('draw.eraser') : label, sketch.over(this.frame));
        else this.selection.select(selected);
        if (tool === 'picker') this.toolbox.use(this.toolbox.painting);
        this.changed();
      },
    };
  }

  /** Saves what differs, as one step to undo. */
  change(label: string, after: Raster): void {
    const patch = patchBetween(this.frame, after, this.area);
    if (patch) void this.picture?.draw(label, patch);
    this.changed();
  }

  #start(sketch: Sketch, start: Point, erases: boolean, event: PointerEvent): Drag {
    const { tool, options } = this.toolbox;
    if (tool === 'select') {
      return this.selection.holds(start)
        ? this.selection.drag(this.frame, sketch, start, event.ctrlKey || event.metaKey || event.altKey)
        : this.selection.marquee(this.frame, start);
    }
    if (tool === 'picker' || event.altKey)
      return (point) => this.#pick(options.tiling ? wrapped(sketch, point) : point);
    const brush = new Brush(sketch, erases ? CLEAR : this.colours.colour, options);
    if (tool === 'line') return brush.line(start);
    if (tool === 'rectangle' || tool === 'ellipse') return brush.shape(start, tool === 'ellipse');
    if (tool !== 'fill') return brush.freehand((event.shiftKey && this.#lastEnd) || start);
    brush.fill(this.frame, start, event.shiftKey);
    return () => undefined;
  }

  #pick(point: Point): void {
    const colour = holds(this.frame, point) ? this.frame.pixels[point.y * this.frame.width + point.x] : CLEAR;
    if (alphaOf(colour) > 0) this.colours.set(colour);
  }
}
