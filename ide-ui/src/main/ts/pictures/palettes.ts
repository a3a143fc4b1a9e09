import { text } from '../widgets/messages';
import { alphaOf, type Colour, type Raster } from './raster';

export interface Palette {
  name: string;
  /** As `#rrggbb`. */
  colours: string[];
}

const MOST_USED = 96;

const palette = (name: string, digits: string): Palette => ({
  name,
  colours: digits.split(/\s+/).map((each) => `#${each}`),
});

/** The first has the colours of the starter library, so that new art sits well beside it. Each row is a ramp. */
export const PALETTES: Palette[] = [
  palette(
    text('palette.starter'),
    `2e2245 4d5278 737c9e a9b4cc d8e0ee ffffff
     623428 84492f a8683f cf9256 eebd7c fff6e6
     b8304f f2515f ffb3a1 cf5f2e f58a3c f0a22e
     1d4d42 2f7a4d 4aa848 7ed453 b9f071 ffd84a
     17808a 25b6a8 9edcb4 2268b8 2aa5d8 5fe3f0
     000000 4a2f86 7d4fc4 b57bee e58fd8 e3fdff`,
  ),
  palette(
    text('palette.bright'),
    `000000 3d3d3d 707070 a3a3a3 d4d4d4 ffffff
     5c0a14 a31621 e8262d ff6b5e ffa69e ffdcd6
     663000 b35400 ff8400 ffb52e ffe14d fff7b0
     06391c 0c6b2c 17a636 4fdb4a a0f573 ddffc2
     0a1a5c 1238b0 1f6bff 4aa8ff 8cdcff d1f7ff
     33084f 6b149e a82be0 e04fd9 ff8fd6 ffd1ec`,
  ),
  palette(
    text('palette.dusk'),
    `14121f 26213a 3e3556 5f5176 8d7a9b c7b3c2
     4a2438 7a3546 b05252 dd8461 f2b880 fbe6b8
     16303a 21514f 3a7562 689c73 a3c28a dce5b0`,
  ),
  palette(text('palette.handheld'), '16281c 3c6140 88a860 dcecb0'),
];

/** A picture's colours from dark to light, or the first that it has if they are many. */
export function coloursIn({ pixels }: Raster): Colour[] {
  const found = new Set<Colour>();
  for (let index = 0; index < pixels.length && found.size < MOST_USED; index++) {
    if (pixels[index] !== pixels[index - 1] && alphaOf(pixels[index]) > 0) found.add(pixels[index]);
  }
  const light = (colour: Colour) => 3 * (colour & 0xff) + 6 * ((colour >>> 8) & 0xff) + ((colour >>> 16) & 0xff);
  return [...found].sort((a, b) => light(a) - light(b));
}
