import { keyOf, type Cell, type Stroke, type Tile } from './cells';

/** Clockwise from above, as the bits of a tile's neighbours are. Sides are even, and corners odd. */
export const NEIGHBOURS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

/** What a wrong side costs: more than all four corners. A wrong top or bottom shows more than a wrong left or right. */
const COSTS = [12, 1, 5, 1, 11, 1, 5, 1];
/** Of tiles that fit equally well, the first is used but for one cell in so many. */
const VARIANT_RARITY = 6;

export interface Terrain {
  name: string;
  /** In the atlas's order, each with the neighbours that it joins. */
  tiles: { frame: string; neighbours: number }[];
}

const around = ({ column, row }: Cell): Cell[] =>
  NEIGHBOURS.map(([across, down]) => ({ column: column + across, row: row + down }));

/** A corner shows in a tile only when both its sides join. */
function withoutLooseCorners(neighbours: number): number {
  const has = (bit: number) => (neighbours >> (bit % 8)) & 1;
  return [1, 3, 5, 7].reduce((kept, bit) => (has(bit - 1) && has(bit + 1) ? kept : kept & ~(1 << bit)), neighbours);
}

/** The tiles that are the best fit. A set that lacks some, as most lack inner corners, still gives the nearest. */
export function fitting({ tiles }: Terrain, neighbours: number): string[] {
  const costs = tiles.map((tile) => {
    const wrong = withoutLooseCorners(tile.neighbours) ^ withoutLooseCorners(neighbours);
    return COSTS.reduce((sum, cost, bit) => sum + ((wrong >> bit) & 1) * cost, 0);
  });
  const least = Math.min(...costs);
  return tiles.filter((_, index) => costs[index] === least).map(({ frame }) => frame);
}

/** The same for a cell every time, so that painting nearby does not reshuffle it. */
function variantFor({ column, row }: Cell, frames: string[]): string {
  const mixed = Math.imul(Math.imul(column, 0x9e3779b1) ^ Math.imul(row, 0x85ebca6b), 0xc2b2ae35) >>> 12;
  const others = frames.length - 1;
  return others > 0 && mixed % VARIANT_RARITY === 0
    ? frames[1 + (Math.floor(mixed / VARIANT_RARITY) % others)]
    : frames[0];
}

/**
 * Paints a terrain into cells, or erases them, and chooses again for every terrain tile that they touch.
 *
 * @param tileAt the layer before this
 */
export function paintTerrain(
  cells: Cell[],
  painted: Terrain | null,
  terrains: Terrain[],
  tileAt: (cell: Cell) => Tile | undefined,
): Stroke {
  const owners = new Map<string, Terrain>();
  // A tile of two terrains counts as the one that is being painted, or else as the first.
  for (const terrain of [...terrains.toReversed(), ...(painted ? [painted] : [])]) {
    for (const { frame } of terrain.tiles) owners.set(frame, terrain);
  }
  const own = new Set(cells.map(keyOf));
  const terrainAt = (cell: Cell) => (own.has(keyOf(cell)) ? painted : owners.get(tileAt(cell)?.frame ?? ''));
  const touched = new Map([...cells, ...cells.flatMap(around)].map((cell) => [keyOf(cell), cell]));
  const known = new Map<string, string[]>();
  return [...touched].flatMap(([key, cell]): Stroke => {
    const terrain = terrainAt(cell);
    if (!terrain) return own.has(key) ? [{ ...cell, tile: undefined }] : [];
    const neighbours = around(cell).reduce((bits, next, bit) => bits | (Number(terrainAt(next) === terrain) << bit), 0);
    const situation = `${neighbours} ${terrain.name}`;
    const frames = known.get(situation) ?? fitting(terrain, neighbours);
    known.set(situation, frames);
    const had = tileAt(cell);
    // A variant that someone placed by hand stays for as long as it fits.
    if (had?.flips === 0 && frames.includes(had.frame)) return [];
    return [{ ...cell, tile: { frame: variantFor(cell, frames), flips: 0 } }];
  });
}
