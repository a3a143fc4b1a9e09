import type { Box, Point } from '../viewport/geometry';

/** `0xAABBGGRR`, which is how the bytes of an `ImageData` read as one number. */
export type Colour = number;

export const CLEAR: Colour = 0;

/** Exact pixels. A canvas premultiplies alpha, so these are only ever copied to one, and never read back. */
export interface Raster {
  width: number;
  height: number;
  pixels: Uint32Array<ArrayBuffer>;
}

export const alphaOf = (colour: Colour): number => colour >>> 24;

export const withAlpha = (colour: Colour, alpha: number): Colour => ((colour & 0xffffff) | (alpha << 24)) >>> 0;

/** `#rrggbb`, without the alpha. */
export function toHex(colour: Colour): string {
  return `#${[0, 8, 16].map((shift) => ((colour >>> shift) & 0xff).toString(16).padStart(2, '0')).join('')}`;
}

/** `#rrggbb`, or `#rrggbbaa` if it is not opaque. */
export function toCss(colour: Colour): string {
  return toHex(colour) + (alphaOf(colour) === 0xff ? '' : alphaOf(colour).toString(16).padStart(2, '0'));
}

/** Reads three, four, six or eight hex digits, with or without `#`. */
export function parseColour(text: string): Colour | undefined {
  const digits = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.exec(text.trim())?.[1];
  if (!digits) return undefined;
  const pairs = (digits.length <= 4 ? digits.replace(/./g, '$&$&') : digits).padEnd(8, 'f').match(/../g) ?? [];
  return parseInt(pairs.reverse().join(''), 16);
}

export function blank(width: number, height: number): Raster {
  return { width, height, pixels: new Uint32Array(width * height) };
}

export function copyOf(raster: Raster): Raster {
  return { ...raster, pixels: raster.pixels.slice() };
}

export function holds({ width, height }: Pick<Box, 'width' | 'height'>, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** What lies past the edges is clear. */
export function crop(raster: Raster, box: Box): Raster {
  const part = blank(box.width, box.height);
  const [left, right] = [Math.max(0, box.x), Math.min(raster.width, box.x + box.width)];
  for (let y = Math.max(0, box.y); left < right && y < Math.min(raster.height, box.y + box.height); y++) {
    const row = raster.pixels.subarray(y * raster.width + left, y * raster.width + right);
    part.pixels.set(row, (y - box.y) * box.width + left - box.x);
  }
  return part;
}

/** A copy of `under` in which each pixel of `part` that is not clear is drawn, or with `colour` only its shape. */
export function stamped(under: Raster, part: Raster, at: Point, colour?: Colour): Raster {
  const result = copyOf(under);
  for (let y = Math.max(0, -at.y); y < Math.min(part.height, under.height - at.y); y++) {
    for (let x = Math.max(0, -at.x); x < Math.min(part.width, under.width - at.x); x++) {
      const pixel = part.pixels[y * part.width + x];
      if (alphaOf(pixel) > 0) result.pixels[(y + at.y) * under.width + x + at.x] = colour ?? pixel;
    }
  }
  return result;
}

export type Reorientation = 'across' | 'down' | 'turn';

/** Flipped, or turned a quarter clockwise. */
export function reoriented({ width, height, pixels }: Raster, how: Reorientation): Raster {
  const result = how === 'turn' ? blank(height, width) : blank(width, height);
  pixels.forEach((pixel, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    if (how === 'turn') result.pixels[x * height + height - 1 - y] = pixel;
    else result.pixels[how === 'across' ? y * width + width - 1 - x : (height - 1 - y) * width + x] = pixel;
  });
  return result;
}

export function showOn(canvas: HTMLCanvasElement, { width, height, pixels }: Raster): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  if (pixels.length === 0) return;
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width, height), 0, 0);
}
