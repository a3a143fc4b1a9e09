export interface Point {
  x: number;
  y: number;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** An affine transform in the order that a canvas takes it: a, b, c, d, then the translation. */
export type Matrix = [number, number, number, number, number, number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = (a: Point, factor: number): Point => ({ x: a.x * factor, y: a.y * factor });
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const originOf = (matrix: Matrix): Point => ({ x: matrix[4], y: matrix[5] });

export function transform([a, b, c, d, x, y]: Matrix, point: Point): Point {
  return { x: a * point.x + c * point.y + x, y: b * point.x + d * point.y + y };
}

/** The point that the matrix takes to the given one. A matrix that flattens the plane gives the origin. */
export function untransform([a, b, c, d, x, y]: Matrix, point: Point): Point {
  const determinant = a * d - b * c;
  if (determinant === 0) return { x: 0, y: 0 };
  const offset = minus(point, { x, y });
  return { x: (d * offset.x - c * offset.y) / determinant, y: (a * offset.y - b * offset.x) / determinant };
}

/** Applies `inner`, then `outer`. */
export function compose(outer: Matrix, inner: Matrix): Matrix {
  const [a, b, c, d] = outer;
  const { x, y } = transform(outer, originOf(inner));
  return [
    a * inner[0] + c * inner[1],
    b * inner[0] + d * inner[1],
    a * inner[2] + c * inner[3],
    b * inner[2] + d * inner[3],
    x,
    y,
  ];
}

export function inverse(matrix: Matrix): Matrix {
  const origin = untransform(matrix, { x: 0, y: 0 });
  const across = minus(untransform(matrix, { x: 1, y: 0 }), origin);
  const down = minus(untransform(matrix, { x: 0, y: 1 }), origin);
  return [across.x, across.y, down.x, down.y, origin.x, origin.y];
}

export function cornersOf({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function centredBox(width: number, height: number): Box {
  return { x: -width / 2, y: -height / 2, width, height };
}

export function boxAround(points: Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height;
}

/** The nearest multiple of the step, without the binary dust that would end up in a scene file. */
export function snap(value: number, step: number): number {
  return Number((Math.round(value / step) * step).toFixed(6)) + 0;
}
