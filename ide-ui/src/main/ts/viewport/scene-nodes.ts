import type { ViewportNode } from '../../../../../engine-web/src/main/ts/api';
import {
  boxAround,
  centredBox,
  compose,
  inverse,
  contains,
  cornersOf,
  distance,
  IDENTITY,
  originOf,
  transform,
  untransform,
  type Box,
  type Matrix,
  type Point,
} from './geometry';

export type PlacedNode = ViewportNode & { matrix: NonNullable<ViewportNode['matrix']> };

/** What the editor knows of the open scene's nodes that the engine does not. */
export interface SceneMarks {
  /** For each node that an instance brings, the id of that instance's root. */
  instanceRoots: Record<string, string>;
  locked: string[];
}

export function numberOf(node: ViewportNode, key: string): number {
  return Number(node.props[key] ?? 0);
}

export function vectorOf(node: ViewportNode, key: string): Point {
  const [x = 0, y = 0] = (node.props[key] ?? []) as readonly number[];
  return { x, y };
}

export function pointsOf(node: ViewportNode): Point[] {
  const flat = ((node.props.points ?? []) as readonly (number | number[])[]).flat();
  return flat.flatMap((x, index) => (index % 2 ? [] : [{ x, y: flat[index + 1] ?? 0 }]));
}

export const isShape = (node: ViewportNode): boolean => node.type === 'CollisionShape2D';
const isBody = (node: ViewportNode): boolean => /(Body|Area)2D$/.test(node.type);

function shapeBox(node: ViewportNode): Box {
  const diameter = 2 * numberOf(node, 'radius');
  if (node.props.shape === 'circle') return centredBox(diameter, diameter);
  if (node.props.shape === 'capsule') return centredBox(diameter, diameter + numberOf(node, 'height'));
  if (node.props.shape === 'polygon') return boxAround([{ x: 0, y: 0 }, ...pointsOf(node)]);
  const size = vectorOf(node, 'size');
  return centredBox(size.x, size.y);
}

function localMatrix(node: ViewportNode): Matrix {
  const { x, y } = vectorOf(node, 'position');
  const scale = node.props.scale ? vectorOf(node, 'scale') : { x: 1, y: 1 };
  const [cos, sin] = [Math.cos(numberOf(node, 'rotation')), Math.sin(numberOf(node, 'rotation'))];
  return [cos * scale.x, sin * scale.x, -sin * scale.y, cos * scale.y, x, y];
}

/** What a node itself covers, in its own space. */
export function ownBox(node: ViewportNode): Box | undefined {
  if (isShape(node)) return shapeBox(node);
  return node.bounds ? { x: node.bounds.x, y: node.bounds.y, width: node.bounds.w, height: node.bounds.h } : undefined;
}

/** The open scene at one moment, as the engine laid it out, and the questions that tools ask of it. */
export class SceneNodes {
  readonly placed: PlacedNode[];
  readonly #byId: Map<string, ViewportNode>;
  readonly #children = new Map<string | null, ViewportNode[]>();
  readonly #marks: SceneMarks;

  constructor(nodes: ViewportNode[], marks: SceneMarks) {
    this.placed = nodes.filter((node): node is PlacedNode => node.matrix !== null);
    this.#byId = new Map(nodes.map((node) => [node.id, node]));
    this.#marks = marks;
    for (const node of nodes) {
      const siblings = this.#children.get(node.parent);
      if (siblings) siblings.push(node);
      else this.#children.set(node.parent, [node]);
    }
  }

  get size(): number {
    return this.#byId.size;
  }

  marked(marks: SceneMarks): SceneNodes {
    return new SceneNodes([...this.#byId.values()], marks);
  }

  /** The scene with changes laid over it. Asking the engine again would cost too much for each move of the pointer. */
  after(changes: { id: string; key: string; value: unknown }[]): SceneNodes {
    const nodes = new Map(this.#byId);
    for (const { id, key, value } of changes) {
      const old = nodes.get(id);
      if (!old) continue;
      const changed = { ...old, props: { ...old.props, [key]: value } } as ViewportNode;
      nodes.set(id, changed);
      if (!old.matrix || !['position', 'rotation', 'scale'].includes(key)) continue;
      const shift = compose(compose(this.parentSpace(old), localMatrix(changed)), inverse(old.matrix));
      const due = [id];
      for (const each of due) {
        const node = nodes.get(each);
        if (node?.matrix) nodes.set(each, { ...node, matrix: compose(shift, node.matrix) });
        for (const child of this.#children.get(each) ?? []) due.push(child.id);
      }
    }
    return new SceneNodes([...nodes.values()], this.#marks);
  }

  get root(): ViewportNode | undefined {
    return this.#children.get(null)?.[0];
  }

  find(id: string): PlacedNode | undefined {
    const node = this.#byId.get(id);
    return node?.matrix ? (node as PlacedNode) : undefined;
  }

  /** The node, then its ancestors up to the root. */
  lineage(id: string): ViewportNode[] {
    const line = [];
    for (let node = this.#byId.get(id); node; node = this.#byId.get(node.parent ?? '')) line.push(node);
    return line;
  }

  /** The space that a node's position is measured in. */
  parentSpace(node: ViewportNode): Matrix {
    return this.lineage(node.parent ?? '').find((ancestor) => ancestor.matrix)?.matrix ?? IDENTITY;
  }

  isLocked(id: string): boolean {
    return this.lineage(id).some((node) => this.#marks.locked.includes(node.id));
  }

  /** Those that move when the selection is dragged: a child already follows its selected parent. */
  movable(ids: string[]): PlacedNode[] {
    const chosen = new Set(ids);
    const leads = (id: string) => !this.lineage(id).some((node) => node.id !== id && chosen.has(node.id));
    return ids.filter((id) => leads(id) && !this.isLocked(id)).flatMap((id) => this.find(id) ?? []);
  }

  /** The world corners of all that a node and its descendants cover. */
  corners(node: ViewportNode): Point[] {
    const box = ownBox(node);
    const { matrix } = node;
    const own = box && matrix ? cornersOf(box).map((corner) => transform(matrix, corner)) : [];
    return own.concat((this.#children.get(node.id) ?? []).flatMap((child) => this.corners(child)));
  }

  /** What a node covers in its own space or, when it draws nothing itself, what its descendants cover. */
  extent(node: PlacedNode): Box | undefined {
    const own = ownBox(node);
    const corners = own ? [] : this.corners(node);
    return corners.length ? boxAround(corners.map((corner) => untransform(node.matrix, corner))) : own;
  }

  /** A node with nothing to see and nothing under it is shown as a cross, so that it can be found. */
  isMarker(node: ViewportNode): boolean {
    return node.parent !== null && !ownBox(node) && !this.#children.has(node.id);
  }

  /** The unlocked nodes at a point: markers, then what is drawn there, topmost first, then collision shapes. */
  at(point: Point, drawn: string[], reach: number): string[] {
    const visible = this.placed.filter((node) => node.visible);
    const markers = visible.filter((node) => this.isMarker(node) && distance(originOf(node.matrix), point) <= reach);
    const shapes = visible.filter((node) => isShape(node) && contains(shapeBox(node), untransform(node.matrix, point)));
    return [...markers.map(({ id }) => id), ...drawn, ...shapes.map(({ id }) => id)].filter((id) => !this.isLocked(id));
  }

  /** What a click on a node means: its whole instance, or the body that it dresses, rather than the one part. */
  wholeOf(id: string): string {
    const own = this.#marks.instanceRoots[id];
    const [, parent] = this.lineage(id);
    const dressesBody =
      parent && parent.parent !== null && isBody(parent) && !this.lineage(id).slice(0, 1).some(isBody);
    return own ?? (dressesBody ? parent.id : id);
  }

  within(area: Box): string[] {
    const inside = (node: PlacedNode) => {
      const corners = this.corners(node);
      return (corners.length ? corners : [originOf(node.matrix)]).every((corner) => contains(area, corner));
    };
    const whole = this.placed.filter(
      (node) => node.visible && node.parent !== null && this.wholeOf(node.id) === node.id,
    );
    return this.movable(whole.filter(inside).map(({ id }) => id)).map(({ id }) => id);
  }
}
