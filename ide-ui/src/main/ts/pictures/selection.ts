import { minus, plus, type Box, type Point } from '../viewport/geometry';
import { clamp } from '../widgets/dom';
import type { Drag } from './brush';
import { CLEAR, crop, holds, reoriented, stamped, type Raster, type Reorientation } from './raster';
import { boxBetween } from './shapes';
import type { Sketch } from './sketch';

/** Selected pixels, and the frame as it is without them. */
interface Lifted {
  part: Raster;
  under: Raster;
}

/**
 * A box of a frame. Each move is saved at once, but what the pixels covered is remembered for as long as they stay
 * selected, so moving them again uncovers it. The methods that change the frame give it as it is to be.
 */
export class Selection {
  box: Box | undefined;
  #lifted: Lifted | undefined;

  select(box: Box | undefined): void {
    this.box = box;
    this.#lifted = undefined;
  }

  holds(point: Point): boolean {
    return this.box !== undefined && holds(this.box, minus(point, this.box));
  }

  /** A click that is not dragged selects nothing. */
  marquee(frame: Raster, start: Point): Drag {
    const inside = ({ x, y }: Point) => ({ x: clamp(x, 0, frame.width - 1), y: clamp(y, 0, frame.height - 1) });
    this.select(undefined);
    return (point) => {
      if (this.box || point.x !== start.x || point.y !== start.y) this.select(boxBetween(inside(start), inside(point)));
    };
  }

  drag(frame: Raster, sketch: Sketch, start: Point, copying: boolean): Drag {
    const { part, under } = this.#lift(frame);
    const lifted = { part, under: copying ? frame : under };
    const from = this.#boxIn(frame);
    return (point) => sketch.change(frame, this.#put(lifted, plus(from, minus(point, start))));
  }

  nudge(frame: Raster, step: Point): Raster {
    return this.#put(this.#lift(frame), plus(this.#boxIn(frame), step));
  }

  /** About its middle. With nothing selected, the whole frame. */
  reorient(frame: Raster, how: Reorientation): Raster {
    const { part, under } = this.#lift(frame);
    const { x, y } = this.#boxIn(frame);
    const shift = how === 'turn' ? Math.trunc((part.width - part.height) / 2) : 0;
    return this.#put({ part: reoriented(part, how), under }, { x: x + shift, y: y - shift });
  }

  copy(frame: Raster): { part: Raster; at: Point } {
    return { part: this.#lift(frame).part, at: this.#boxIn(frame) };
  }

  erase(frame: Raster): Raster {
    const { under } = this.#lift(frame);
    this.select(undefined);
    return under;
  }

  paste(frame: Raster, part: Raster, { x, y }: Point): Raster {
    const within = (at: number, room: number) => clamp(at, 0, Math.max(0, room));
    const at = { x: within(x, frame.width - part.width), y: within(y, frame.height - part.height) };
    return this.#put({ part, under: frame }, at);
  }

  #boxIn({ width, height }: Raster): Box {
    return this.box ?? { x: 0, y: 0, width, height };
  }

  /** What is remembered counts only while the frame is as it was left: an undo or a teammate may have changed it. */
  #lift(frame: Raster): Lifted {
    const box = this.#boxIn(frame);
    const known = this.#lifted;
    if (known && stamped(known.under, known.part, box).pixels.every((pixel, index) => pixel === frame.pixels[index])) {
      return known;
    }
    const part = crop(frame, box);
    return { part, under: stamped(frame, part, box, CLEAR) };
  }

  #put(lifted: Lifted, { x, y }: Point): Raster {
    this.#lifted = lifted;
    this.box = { x, y, width: lifted.part.width, height: lifted.part.height };
    return stamped(lifted.under, lifted.part, this.box);
  }
}
