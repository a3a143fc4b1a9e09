import type { Point } from '../viewport/geometry';
import { flood, boxBetween, line, squared, straightened, traceShape, type Span } from './shapes';
import { holds, type Colour, type Raster } from './raster';
import type { Sketch } from './sketch';

export interface BrushOptions {
  size: number;
  mirrorAcross: boolean;
  mirrorDown: boolean;
  /** What leaves one edge comes in at the other. */
  tiling: boolean;
  /** Only every other pixel. */
  dither: boolean;
  filled: boolean;
  /** A thin freehand line has no doubled corners. */
  clean: boolean;
}

/** Takes the pixel under the pointer, and whether Shift is held. */
export type Drag = (point: Point, shift: boolean) => void;

export function wrapped({ width, height }: Pick<Raster, 'width' | 'height'>, { x, y }: Point): Point {
  return { x: ((x % width) + width) % width, y: ((y % height) + height) % height };
}

/** Puts one colour on a sketch, in each of the ways that the tools do. */
export class Brush {
  constructor(
    private readonly sketch: Sketch,
    private readonly colour: Colour,
    private readonly options: BrushOptions,
  ) {}

  freehand(start: Point): Drag {
    const path = [start];
    const clean = this.options.clean && this.options.size === 1;
    this.dab(start);
    return (point) => {
      const steps = line(path[path.length - 1], point).slice(1);
      for (const step of steps) {
        const before = path.at(-2);
        if (clean && before && Math.abs(before.x - step.x) === 1 && Math.abs(before.y - step.y) === 1) path.pop();
        path.push(step);
      }
      if (clean && steps.length) this.sketch.clear();
      (clean && steps.length ? path : steps).forEach((step) => this.dab(step));
    };
  }

  line(start: Point): Drag {
    return (point, shift) => {
      this.sketch.clear();
      line(start, shift ? straightened(start, point) : point).forEach((step) => this.dab(step));
    };
  }

  shape(start: Point, round: boolean): Drag {
    return (point, shift) => {
      const box = boxBetween(start, shift ? squared(start, point) : point);
      this.sketch.clear();
      traceShape(box, round, this.options.filled ? box.width : this.options.size, this.#span);
    };
  }

  fill(frame: Raster, start: Point, everywhere: boolean): void {
    for (const seed of this.#mirrored(start).filter((point) => holds(frame, point))) {
      flood(frame, seed, everywhere, (index) => {
        if (!this.#skips(index % frame.width, Math.floor(index / frame.width))) this.sketch.mark(index, this.colour);
      });
    }
  }

  /** One touch: square while it is small, and round from four pixels on. */
  dab({ x, y }: Point): void {
    const { size } = this.options;
    const back = Math.floor(size / 2);
    traceShape({ x: x - back, y: y - back, width: size, height: size }, size > 3, size, this.#span);
  }

  /** From far out a shape may be much larger than the frame, so only what can show is visited. */
  readonly #span: Span = (y, left, right) => {
    const { width, height } = this.sketch;
    const beyond = Number(this.options.tiling);
    if (y < -beyond * height || y >= (1 + beyond) * height) return;
    for (let x = Math.max(left, -beyond * width); x < Math.min(right, (1 + beyond) * width); x++) {
      for (const pixel of this.#mirrored({ x, y })) {
        if (!this.#skips(pixel.x, pixel.y)) this.sketch.set(pixel, this.colour);
      }
    }
  };

  #skips(x: number, y: number): boolean {
    return this.options.dither && (x + y) % 2 !== 0;
  }

  #mirrored(point: Point): Point[] {
    const { tiling, mirrorAcross, mirrorDown } = this.options;
    const points = [tiling ? wrapped(this.sketch, point) : point];
    if (mirrorAcross) points.push({ x: this.sketch.width - 1 - points[0].x, y: points[0].y });
    if (mirrorDown) points.push(...points.map(({ x, y }) => ({ x, y: this.sketch.height - 1 - y })));
    return points;
  }
}
