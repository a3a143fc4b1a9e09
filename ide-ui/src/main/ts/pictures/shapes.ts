import type { Box, Point } from '../viewport/geometry';
import { alphaOf, type Raster } from './raster';

/** The box of pixels with these two at opposite corners. */
export function boxBetween(a: Point, b: Point): Box {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}

/** Its steps are as even as they can be, so that a line of 6 by 3 pixels goes two, two, two. */
export function line(from: Point, to: Point): Point[] {
  const { width, height } = boxBetween(from, to);
  const length = Math.max(width, height);
  return Array.from({ length }, (_, step) => ({
    x: from.x + Math.sign(to.x - from.x) * Math.floor(((step + 0.5) * width) / length),
    y: from.y + Math.sign(to.y - from.y) * Math.floor(((step + 0.5) * height) / length),
  }));
}

/** The nearest end that makes a line level, upright, diagonal, or two steps to one. */
export function straightened(from: Point, to: Point): Point {
  const { width, height } = boxBetween(from, to);
  const length = Math.max(width, height);
  const slope = Math.min(width, height) / length;
  const short = slope > 0.75 ? length : slope > 0.3 ? Math.ceil(length / 2) : 1;
  const [across, down] = width >= height ? [length, short] : [short, length];
  return { x: from.x + Math.sign(to.x - from.x) * (across - 1), y: from.y + Math.sign(to.y - from.y) * (down - 1) };
}

export function squared(from: Point, to: Point): Point {
  const side = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return { x: from.x + (to.x < from.x ? -side : side), y: from.y + (to.y < from.y ? -side : side) };
}

/** How many pixels a row of an ellipse leaves out at each end. */
function ellipseInset(width: number, height: number, row: number): number {
  const down = (2 * row + 1 - height) / height;
  // The smallest circle would come out square.
  const half = width === 3 && height === 3 && row !== 1 ? 0.5 : (width / 2) * Math.sqrt(1 - down * down);
  return Math.min(Math.ceil(width / 2 - half - 0.5), Math.floor((width - 1) / 2));
}

/** Takes the pixels of a row from `left` up to but without `right`. */
export type Span = (y: number, left: number, right: number) => void;

/** Visits a rectangle's or an ellipse's pixels that are within `thickness` of its edge. */
export function traceShape(box: Box, round: boolean, thickness: number, visit: Span): void {
  const inset = (row: number) =>
    row < 0 || row >= box.height ? Infinity : round ? ellipseInset(box.width, box.height, row) : 0;
  for (let row = 0; row < box.height; row++) {
    const outer = inset(row);
    let inner = outer + thickness;
    for (let away = 1; away <= thickness && inner < box.width; away++) {
      inner = Math.max(inner, Math.max(inset(row - away), inset(row + away)) + (thickness - away));
    }
    inner = Math.min(inner, Math.ceil(box.width / 2));
    visit(box.y + row, box.x + outer, box.x + inner);
    visit(box.y + row, box.x + box.width - inner, box.x + box.width - outer);
  }
}

/** Visits the indexes of the pixels that look like the one at `start` and, unless `everywhere`, are joined to it. */
export function flood(raster: Raster, start: Point, everywhere: boolean, visit: (index: number) => void): void {
  const { width, pixels } = raster;
  const first = start.y * width + start.x;
  const matches = (index: number) =>
    pixels[index] === pixels[first] || (alphaOf(pixels[index]) === 0 && alphaOf(pixels[first]) === 0);
  if (everywhere) return pixels.forEach((_, index) => matches(index) && visit(index));
  const seen = new Uint8Array(pixels.length);
  const waiting: number[] = [];
  const reach = (index: number) => {
    if (seen[index] || !matches(index)) return;
    seen[index] = 1;
    waiting.push(index);
  };
  reach(first);
  for (let index = waiting.pop(); index !== undefined; index = waiting.pop()) {
    visit(index);
    if (index % width > 0) reach(index - 1);
    if (index % width < width - 1) reach(index + 1);
    if (index >= width) reach(index - width);
    if (index + width < pixels.length) reach(index + width);
  }
}
