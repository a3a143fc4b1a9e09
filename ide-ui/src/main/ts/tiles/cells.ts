export interface Cell {
  column: number;
  row: number;
}

export interface Tile {
  frame: string;
  flips: number;
}

/** Cells with what they are to hold. One with no tile is erased. */
export type Stroke = (Cell & { tile: Tile | undefined })[];

/** The most cells that one rectangle or fill may change. */
export const MOST_CELLS = 65_536;

export const keyOf = ({ column, row }: Cell): string => `${column},${row}`;

/** Every cell on the way, so that a quick stroke leaves no gaps. */
export function line(from: Cell, to: Cell): Cell[] {
  const [across, down] = [to.column - from.column, to.row - from.row];
  const steps = Math.max(Math.abs(across), Math.abs(down), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    column: from.column + Math.round((across * step) / steps),
    row: from.row + Math.round((down * step) / steps),
  }));
}

/** Nothing when it would be more than {@link MOST_CELLS}. */
export function rectangle(from: Cell, to: Cell): Cell[] | undefined {
  const [left, top] = [Math.min(from.column, to.column), Math.min(from.row, to.row)];
  const [width, height] = [Math.abs(to.column - from.column) + 1, Math.abs(to.row - from.row) + 1];
  if (width * height > MOST_CELLS) return undefined;
  return Array.from({ length: width * height }, (_, index) => ({
    column: left + (index % width),
    row: top + Math.floor(index / width),
  }));
}

/** The cells that `belongs` accepts and that are joined to the start. Nothing when they are too many. */
export function region(start: Cell, belongs: (cell: Cell) => boolean): Cell[] | undefined {
  const found = new Map([[keyOf(start), start]]);
  for (const { column, row } of found.values()) {
    if (found.size > MOST_CELLS) return undefined;
    for (const [across, down] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ] as const) {
      const next = { column: column + across, row: row + down };
      if (belongs(next)) found.set(keyOf(next), next);
    }
  }
  return [...found.values()];
}
