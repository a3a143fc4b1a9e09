// The runs of a patch, as `PixelPatch.java` describes them.
import type { PixelPatch } from '../live/protocol';
import type { Point } from '../viewport/geometry';
import { fromBase64, toBase64 } from '../widgets/base64';
import type { Raster } from './raster';

const SHORTEST_REPEAT = 3;
const VARINT_MORE = 0x80;

/** What turns one raster into another of its size, which lies at `origin` of the picture. Nothing if they are equal. */
export function patchBetween(before: Raster, { pixels, width }: Raster, origin: Point): PixelPatch | undefined {
  const bytes: number[] = [];
  const varint = (value: number) => {
    for (; value >= VARINT_MORE; value >>>= 7) bytes.push((value & 0xff) | VARINT_MORE);
    bytes.push(value);
  };
  const differs = (at: number) => at < pixels.length && pixels[at] !== before.pixels[at];
  const repeats = (at: number) =>
    differs(at + SHORTEST_REPEAT - 1) && pixels[at] === pixels[at + 1] && pixels[at] === pixels[at + 2];
  let written = 0;
  for (let start = 0; start < pixels.length; start = Math.max(start + 1, written)) {
    if (!differs(start)) continue;
    const repeated = repeats(start);
    let end = start + 1;
    while (differs(end) && (repeated ? pixels[end] === pixels[start] : !repeats(end))) end++;
    varint(start - written);
    varint(2 * (end - start) + (repeated ? 0 : 1));
    for (const pixel of pixels.subarray(start, repeated ? start + 1 : end)) {
      bytes.push(pixel & 0xff, (pixel >>> 8) & 0xff, (pixel >>> 16) & 0xff, pixel >>> 24);
    }
    written = end;
  }
  return bytes.length ? { x: origin.x, y: origin.y, width, runs: toBase64(Uint8Array.from(bytes)) } : undefined;
}

export function applyPatch(raster: Raster, { x, y, width, runs }: PixelPatch): void {
  const bytes = new DataView(fromBase64(runs).buffer);
  let read = 0;
  const varint = () => {
    for (let value = 0, shift = 0; ; shift += 7) {
      const next = bytes.getUint8(read++);
      value |= (next & (VARINT_MORE - 1)) << shift;
      if (next < VARINT_MORE) return value;
    }
  };
  for (let at = 0; read < bytes.byteLength;) {
    at += varint();
    const header = varint();
    const step = header % 2 === 0 ? 0 : 4;
    for (const end = at + (header >>> 1); at < end; at++, read += step) {
      const column = x + (at % width);
      const row = y + Math.floor(at / width);
      if (column < raster.width && row < raster.height) {
        raster.pixels[row * raster.width + column] = bytes.getUint32(read, true);
      }
    }
    read += 4 - step;
  }
}
