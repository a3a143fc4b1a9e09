import type { Box, Point } from '../viewport/geometry';
import { View } from '../viewport/view';
import { element } from '../widgets/dom';
import { showOn, type Raster } from './raster';

// These lie under and over the art, so they are the same in both themes: a grey against which black and white both show.
const CHECKS = ['#8b8f9c', '#9599a5'];
const LEAST_CHECK_PIXELS = 8;
const GRID = '#00000024';
const FRAMES = '#ffffff70';
const MIRROR = '#5fe3f0';
const LEAST_GRID_ZOOM = 8;
const MOST_ZOOM = 96;
const MOST_FRAMING_ZOOM = 40;
const ONION_ALPHAS = [0.4, 0.2];
const NEIGHBOUR_ALPHA = 0.8;

export interface Teammate extends Point {
  name: string;
  color: string;
}

/** All that the easel shows. Boxes and points are in the frame's pixels, but for `onion`, which is in the sheet's. */
export interface Showing {
  frame: Raster;
  /** The frames before and after it. */
  onion: Box[];
  outlines: Box[];
  tiling: boolean;
  grid: boolean;
  mirrorAcross: boolean;
  mirrorDown: boolean;
  selection: Box | undefined;
  cursor: Box | undefined;
  teammates: Teammate[];
}

function checks(): HTMLCanvasElement {
  const canvas = element('canvas', { width: 2, height: 2 });
  const pen = canvas.getContext('2d');
  for (let cell = 0; pen && cell < 4; cell++) {
    pen.fillStyle = CHECKS[(cell + (cell >> 1)) % 2];
    pen.fillRect(cell % 2, cell >> 1, 1, 1);
  }
  return canvas;
}

/** Draws the frame that is being worked on, large, with the editor's marks. */
export class Easel {
  readonly canvas = element('canvas', { 'aria-hidden': 'true' });
  readonly view = new View(MOST_ZOOM, MOST_FRAMING_ZOOM);
  readonly #frame = element('canvas');
  readonly #pen: CanvasRenderingContext2D;
  readonly #checks: CanvasPattern | null;

  constructor(private readonly sheet: HTMLCanvasElement) {
    const pen = this.canvas.getContext('2d');
    if (!pen) throw new Error('This browser has no 2D canvas.');
    this.#pen = pen;
    this.#checks = pen.createPattern(checks(), 'repeat');
  }

  draw(showing: Showing): void {
    const pen = this.#pen;
    const { frame } = showing;
    const whole = { x: 0, y: 0, width: frame.width, height: frame.height };
    const [width, height] = [this.view.width, this.view.height].map((side) => Math.round(side * devicePixelRatio));
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    pen.clearRect(0, 0, width, height);
    if (frame.pixels.length === 0) return;
    showOn(this.#frame, frame);
    this.#alignChecks();
    const reach = showing.tiling ? [-1, 0, 1] : [0];
    for (const { x, y } of reach.flatMap((x) => reach.map((y) => ({ x, y })))) {
      const place = this.#onScreen({ ...whole, x: x * frame.width, y: y * frame.height });
      pen.imageSmoothingEnabled = false;
      pen.fillStyle = this.#checks ?? CHECKS[0];
      pen.fillRect(...place);
      pen.imageSmoothingEnabled = this.view.zoom < 1;
      if (x === 0 && y === 0) this.#onion(showing.onion);
      pen.globalAlpha = x === 0 && y === 0 ? 1 : NEIGHBOUR_ALPHA;
      pen.drawImage(this.#frame, ...place);
      pen.globalAlpha = 1;
    }
    this.#marks(showing, whole);
  }

  /** Checks that cut across the picture's pixels would make those hard to count. */
  #alignChecks(): void {
    const { zoom } = this.view;
    const side = zoom * devicePixelRatio * 2 ** Math.max(0, Math.ceil(Math.log2(LEAST_CHECK_PIXELS / zoom)));
    const [x, y] = this.#onScreen({ x: 0, y: 0, width: 0, height: 0 });
    this.#checks?.setTransform(new DOMMatrix([side, 0, 0, side, x, y]));
  }

  #onion(frames: Box[]): void {
    frames.forEach((box, index) => {
      this.#pen.globalAlpha = ONION_ALPHAS[index];
      this.#pen.drawImage(this.sheet, box.x, box.y, box.width, box.height, ...this.#onScreen({ ...box, x: 0, y: 0 }));
    });
  }

  #marks(showing: Showing, whole: Box): void {
    if (showing.grid && this.view.zoom >= LEAST_GRID_ZOOM) this.#grid(whole);
    for (const box of showing.outlines) this.#outline(box, FRAMES);
    if (showing.mirrorAcross) this.#rule({ ...whole, x: whole.width / 2, width: 0 }, MIRROR);
    if (showing.mirrorDown) this.#rule({ ...whole, y: whole.height / 2, height: 0 }, MIRROR);
    for (const box of [showing.selection, showing.cursor]) {
      if (!box) continue;
      this.#outline(box, '#000000');
      this.#outline(box, '#ffffff', [4 * devicePixelRatio]);
    }
    for (const teammate of showing.teammates) this.#teammate(teammate);
  }

  #grid(whole: Box): void {
    const from = this.view.toWorld({ x: 0, y: 0 });
    const to = this.view.toWorld({ x: this.view.width, y: this.view.height });
    for (let x = Math.max(1, Math.ceil(from.x)); x < Math.min(whole.width, to.x); x++) {
      this.#rule({ ...whole, x, width: 0 }, GRID);
    }
    for (let y = Math.max(1, Math.ceil(from.y)); y < Math.min(whole.height, to.y); y++) {
      this.#rule({ ...whole, y, height: 0 }, GRID);
    }
  }

  #teammate({ x, y, name, color }: Teammate): void {
    const pen = this.#pen;
    const [left, top, width] = this.#onScreen({ x, y, width: 1, height: 1 });
    const unit = devicePixelRatio;
    this.#outline({ x, y, width: 1, height: 1 }, color);
    pen.font = `600 ${11 * unit}px 'Inter Variable', sans-serif`;
    pen.fillStyle = color;
    pen.fillRect(left + width, top - 16 * unit, pen.measureText(name).width + 8 * unit, 16 * unit);
    pen.fillStyle = '#ffffff';
    pen.fillText(name, left + width + 4 * unit, top - 4 * unit);
  }

  #rule(box: Box, colour: string): void {
    const [x, y, width, height] = this.#onScreen(box);
    this.#pen.fillStyle = colour;
    this.#pen.fillRect(x, y, width || 1, height || 1);
  }

  #outline(box: Box, colour: string, dashes: number[] = []): void {
    const [x, y, width, height] = this.#onScreen(box);
    this.#pen.strokeStyle = colour;
    this.#pen.setLineDash(dashes);
    this.#pen.strokeRect(x + 0.5, y + 0.5, width, height);
  }

  /** In whole device pixels, so that tiles meet without a seam. */
  #onScreen({ x, y, width, height }: Box): [number, number, number, number] {
    const from = this.view.toScreen({ x, y });
    const to = this.view.toScreen({ x: x + width, y: y + height });
    const [left, top, right, bottom] = [from.x, from.y, to.x, to.y].map((at) => Math.round(at * devicePixelRatio));
    return [left, top, right - left, bottom - top];
  }
}
