import { clamp } from '../widgets/dom';
import { minus, plus, times, type Box, type Point } from './geometry';

const LEAST_ZOOM = 0.05;
const MOST_ZOOM = 16;
const MOST_FRAMING_ZOOM = 6;
const FRAME_MARGIN = 0.9;

/** What part of the world a viewport shows: the point at its centre, and CSS pixels per world unit. */
export class View {
  centre: Point = { x: 0, y: 0 };
  zoom = 1;
  width = 0;
  height = 0;
  /** What was framed. It stays framed as docks open and close, until the person pans or zooms. */
  framed: Box | undefined;

  constructor(
    private readonly mostZoom = MOST_ZOOM,
    private readonly mostFramingZoom = MOST_FRAMING_ZOOM,
  ) {}

  resize(width: number, height: number): void {
    Object.assign(this, { width, height });
    if (this.framed) this.frame(this.framed);
  }

  toScreen(world: Point): Point {
    return plus(times(minus(world, this.centre), this.zoom), this.#middle);
  }

  toWorld(screen: Point): Point {
    return plus(times(minus(screen, this.#middle), 1 / this.zoom), this.centre);
  }

  panBy(pixels: Point): void {
    this.framed = undefined;
    this.centre = minus(this.centre, times(pixels, 1 / this.zoom));
  }

  /** Zooms so that the world point under `fixed` stays under it. */
  zoomTo(zoom: number, fixed: Point = this.#middle): void {
    const before = this.toWorld(fixed);
    this.framed = undefined;
    this.zoom = clamp(zoom, LEAST_ZOOM, this.mostZoom);
    this.centre = plus(this.centre, minus(before, this.toWorld(fixed)));
  }

  frame(box: Box): void {
    this.centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const fit = FRAME_MARGIN * Math.min(this.width / box.width, this.height / box.height);
    this.zoomTo(Math.min(fit, this.mostFramingZoom));
    this.framed = box;
  }

  get #middle(): Point {
    return { x: this.width / 2, y: this.height / 2 };
  }
}
