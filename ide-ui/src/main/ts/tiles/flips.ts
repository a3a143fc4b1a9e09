// A cell's flips, as `TileCells` has them: the diagonal swaps x and y before the other two.
const ACROSS = 1;
const DOWN = 2;
const DIAGONAL = 4;

export const flippedAcross = (flips: number): number => flips ^ ACROSS;

export const flippedDown = (flips: number): number => flips ^ DOWN;

/** A quarter turn clockwise swaps x and y, and with them the two flips, and then flips across. */
export function turned(flips: number): number {
  const swapped = (flips & ACROSS ? DOWN : 0) | (flips & DOWN ? ACROSS : 0);
  return (swapped ^ ACROSS) | (~flips & DIAGONAL);
}

/** The first four numbers of a matrix that shows a tile so, about its middle. */
export function matrixOf(flips: number): [number, number, number, number] {
  const [x, y] = [flips & ACROSS ? -1 : 1, flips & DOWN ? -1 : 1];
  return flips & DIAGONAL ? [0, y, x, 0] : [x, 0, 0, y];
}
