import type { PropertyValue } from '../../../../../engine-web/src/main/ts/api';
import {
  cornersOf,
  distance,
  minus,
  originOf,
  plus,
  snap,
  times,
  transform,
  untransform,
  type Point,
} from './geometry';
import { isShape, numberOf, ownBox, pointsOf, vectorOf, type PlacedNode, type SceneNodes } from './scene-nodes';

export interface Change {
  id: string;
  key: string;
  value: NonNullable<PropertyValue> | number[][];
}

/** How a drag is held back: to the grid's step (zero for none), and with Shift to one axis or to even steps. */
export interface Constraint {
  grid: number;
  strict: boolean;
}

/** Turns where the pointer is now, in the world, into the properties that this gives. */
export type Drag = (pointer: Point, constraint: Constraint) => Change[];

export interface Handle {
  at: Point;
  look: 'square' | 'round' | 'shape';
  cursor: string;
  /** Where a line from the handle goes to. */
  stem?: Point;
  grab(press: Point): Drag;
}

const DEGREE = Math.PI / 180;
const ANGLE_STEP = 15 * DEGREE;
const STEM_PIXELS = 22;
/** Around anything smaller, handles would cover it and leave nothing to drag it by. */
const LEAST_PIXELS_FOR_HANDLES = 18;

/** Moves nodes together. The first one lands on the grid, and the others keep their distance to it. */
export function moving(scene: SceneNodes, nodes: PlacedNode[], press: Point): Drag {
  const lead = nodes[0] ? originOf(nodes[0].matrix) : press;
  return (pointer, { grid, strict }) => {
    const free = minus(pointer, press);
    const landing = (start: number, travel: number) => (grid ? snap(start + travel, grid) - start : Math.round(travel));
    const travel = { x: landing(lead.x, free.x), y: landing(lead.y, free.y) };
    if (strict) travel[Math.abs(free.x) > Math.abs(free.y) ? 'y' : 'x'] = 0;
    return moved(scene, nodes, travel);
  };
}

export function moved(scene: SceneNodes, nodes: PlacedNode[], travel: Point): Change[] {
  return nodes.map((node) => {
    const space = scene.parentSpace(node);
    const local = minus(untransform(space, travel), untransform(space, { x: 0, y: 0 }));
    const { x, y } = plus(vectorOf(node, 'position'), local);
    return { id: node.id, key: 'position', value: [snap(x, 0.01), snap(y, 0.01)] };
  });
}

function rotating(scene: SceneNodes, node: PlacedNode, press: Point): Drag {
  const space = scene.parentSpace(node);
  const bearing = (point: Point) => {
    const { x, y } = minus(untransform(space, point), untransform(space, originOf(node.matrix)));
    return Math.atan2(y, x);
  };
  return (pointer, { grid, strict }) => {
    const angle = numberOf(node, 'rotation') + bearing(pointer) - bearing(press);
    const step = grid || strict ? ANGLE_STEP : DEGREE;
    const value = Math.round(Math.atan2(Math.sin(angle), Math.cos(angle)) / step) * step;
    return [{ id: node.id, key: 'rotation', value: snap(value, 1e-6) }];
  };
}

/** Scales about the node's origin, keeping its proportions unless Shift is held. */
function scaling(node: PlacedNode, press: Point): Drag {
  const from = untransform(node.matrix, press);
  const scale = vectorOf(node, 'scale');
  return (pointer, { grid, strict }) => {
    const to = untransform(node.matrix, pointer);
    const even = (to.x * from.x + to.y * from.y) / (from.x ** 2 + from.y ** 2 || 1);
    const factor = (axis: 'x' | 'y') => (strict && Math.abs(from[axis]) > 1 ? to[axis] / from[axis] : even);
    const step = grid ? 0.25 : 0.01;
    const value = (['x', 'y'] as const).map((axis) => snap(scale[axis] * factor(axis), step) || step);
    return [{ id: node.id, key: 'scale', value }];
  };
}

/** Handles that set a collision shape's or a control's own measures, which stay centred on the node. */
function sizeHandles(node: PlacedNode): Handle[] {
  const size = vectorOf(node, 'size');
  const radius = numberOf(node, 'radius');
  type Measure = (local: Point, round: (length: number) => number) => Change['value'];
  const handle = (at: Point, cursor: string, key: string, measure: Measure): Handle => ({
    at: transform(node.matrix, at),
    look: isShape(node) ? 'shape' : 'square',
    cursor,
    grab:
      () =>
      (pointer, { grid }) => [
        { id: node.id, key, value: measure(untransform(node.matrix, pointer), (length) => snap(length, grid || 1)) },
      ],
  });
  const radiusHandle = handle({ x: radius, y: 0 }, 'ew-resize', 'radius', ({ x }, round) => round(Math.abs(x)) || 1);
  switch (isShape(node) ? node.props.shape : 'box') {
    case 'circle':
      return [radiusHandle];
    case 'capsule': {
      const bottom = { x: 0, y: numberOf(node, 'height') / 2 + radius };
      const height: Measure = ({ y }, round) => Math.max(0, round(2 * (Math.abs(y) - radius)));
      return [radiusHandle, handle(bottom, 'ns-resize', 'height', height)];
    }
    case 'polygon':
      return pointsOf(node).map((corner, index, corners) =>
        handle(corner, 'move', 'points', (to, round) =>
          corners.map(({ x, y }, other) => (other === index ? [round(to.x), round(to.y)] : [x, y])),
        ),
      );
    default:
      return [
        handle({ x: size.x / 2, y: 0 }, 'ew-resize', 'size', ({ x }, round) => [round(2 * Math.abs(x)) || 1, size.y]),
        handle({ x: 0, y: size.y / 2 }, 'ns-resize', 'size', ({ y }, round) => [size.x, round(2 * Math.abs(y)) || 1]),
        handle(times(size, 0.5), 'nwse-resize', 'size', ({ x, y }, round) =>
          [x, y].map((half) => round(2 * Math.abs(half)) || 1),
        ),
      ];
  }
}

export function handlesOf(scene: SceneNodes, node: PlacedNode, zoom: number): Handle[] {
  const box = scene.extent(node);
  if (!box || scene.isLocked(node.id) || (node.parent === null && !ownBox(node))) return [];
  const corners = cornersOf(box).map((corner) => transform(node.matrix, corner));
  const top = transform(node.matrix, { x: box.x + box.width / 2, y: box.y });
  const middle = transform(node.matrix, { x: box.x + box.width / 2, y: box.y + box.height / 2 });
  const knob: Handle = {
    at: plus(top, times(minus(top, middle), STEM_PIXELS / zoom / (distance(top, middle) || 1))),
    stem: top,
    look: 'round',
    cursor: 'grab',
    grab: (press) => rotating(scene, node, press),
  };
  if (corners.every((corner) => 2 * distance(corner, middle) * zoom < LEAST_PIXELS_FOR_HANDLES)) return [knob];
  if (isShape(node) || node.type === 'Button') return [knob, ...sizeHandles(node)];
  const scalers = corners.map((at): Handle => ({
    at,
    look: 'square',
    cursor: (at.x - middle.x) * (at.y - middle.y) > 0 ? 'nwse-resize' : 'nesw-resize',
    grab: (press) => scaling(node, press),
  }));
  return [knob, ...scalers];
}
