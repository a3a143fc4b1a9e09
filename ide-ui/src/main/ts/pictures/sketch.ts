import type { Point } from '../viewport/geometry';
import { copyOf, holds, type Colour, type Raster } from './raster';

/** The pixels of a stroke that is still under the hand. It lies over the frame, in which teammates may be drawing. */
export class Sketch {
  readonly width: number;
  readonly height: number;
  readonly #colours: Uint32Array;
  readonly #marked: Uint8Array;
  #first = Infinity;
  #last = -1;

  constructor({ width, height }: Raster) {
    this.width = width;
    this.height = height;
    this.#colours = new Uint32Array(width * height);
    this.#marked = new Uint8Array(width * height);
  }

  set(point: Point, colour: Colour): void {
    if (holds(this, point)) this.mark(point.y * this.width + point.x, colour);
  }

  mark(index: number, colour: Colour): void {
    this.#colours[index] = colour;
    this.#marked[index] = 1;
    this.#first = Math.min(this.#first, index);
    this.#last = Math.max(this.#last, index);
  }

  clear(): void {
    this.#marked.fill(0, this.#first, this.#last + 1);
    this.#first = Infinity;
    this.#last = -1;
  }

  /** Becomes the difference between two rasters. */
  change(before: Raster, after: Raster): void {
    this.clear();
    after.pixels.forEach((pixel, index) => pixel !== before.pixels[index] && this.mark(index, pixel));
  }

  over(frame: Raster): Raster {
    const result = copyOf(frame);
    for (let index = this.#first; index <= this.#last; index++) {
      if (this.#marked[index]) result.pixels[index] = this.#colours[index];
    }
    return result;
  }
}
