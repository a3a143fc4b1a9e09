import { boxAround, centredBox, cornersOf, originOf, transform, type Box, type Matrix, type Point } from './geometry';
import type { Handle } from './handles';
import { isShape, numberOf, ownBox, pointsOf, type PlacedNode, type SceneNodes } from './scene-nodes';
import type { View } from './view';

// These lie over the game's own picture, not over the IDE, so they are the same in both themes.
const SELECTED = '#ffb648';
const COLLIDER = '#3fd8c2';
const CAMERA = '#c9a2ff';
const GRID = '#8890a833';
const LEAST_GRID_PIXELS = 12;
const MARKER_PIXELS = 6;
const PEER_MARGIN = 6;
const GHOST_ALPHA = 0.75;

/** Draws the editor's marks, in world coordinates, on a canvas that lies over the engine's. */
export class Overlay {
  readonly #pen: CanvasRenderingContext2D;
  readonly #view: View;

  constructor(canvas: HTMLCanvasElement, view: View) {
    const pen = canvas.getContext('2d');
    if (!pen) throw new Error('This browser has no 2D canvas.');
    this.#pen = pen;
    this.#view = view;
  }

  clear(): void {
    const { canvas } = this.#pen;
    const [width, height] = [this.#view.width, this.#view.height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    this.#pen.clearRect(0, 0, this.#view.width, this.#view.height);
  }

  grid(cell: Point, origin: Point): void {
    const from = this.#view.toWorld({ x: 0, y: 0 });
    const to = this.#view.toWorld({ x: this.#view.width, y: this.#view.height });
    for (const axis of ['x', 'y'] as const) {
      let step = cell[axis];
      if (!(step > 0)) return;
      while (step * this.#view.zoom < LEAST_GRID_PIXELS) step *= 2;
      for (let at = origin[axis] + Math.ceil((from[axis] - origin[axis]) / step) * step; at < to[axis]; at += step) {
        this.polygon(
          [
            { ...from, [axis]: at },
            { ...to, [axis]: at },
          ],
          GRID,
        );
      }
    }
  }

  axes(): void {
    const from = this.#view.toWorld({ x: 0, y: 0 });
    const to = this.#view.toWorld({ x: this.#view.width, y: this.#view.height });
    this.polygon(
      [
        { x: from.x, y: 0 },
        { x: to.x, y: 0 },
      ],
      '#ff6b7a66',
    );
    this.polygon(
      [
        { x: 0, y: from.y },
        { x: 0, y: to.y },
      ],
      '#7bdc7b66',
    );
  }

  /** A faint picture, which fills the square of side 1 around the origin of a space. */
  ghost(picture: HTMLCanvasElement, space: Matrix): void {
    const pen = this.#pen;
    const { zoom } = this.#view;
    const { x, y } = this.#view.toScreen(originOf(space));
    pen.save();
    pen.transform(space[0] * zoom, space[1] * zoom, space[2] * zoom, space[3] * zoom, x, y);
    pen.globalAlpha = GHOST_ALPHA;
    pen.imageSmoothingEnabled = false;
    pen.drawImage(picture, -0.5, -0.5, 1, 1);
    pen.restore();
  }

  cameraFrame(frame: Box): void {
    this.#pen.setLineDash([6, 4]);
    this.polygon(cornersOf(frame), CAMERA);
    this.#pen.setLineDash([]);
  }

  guides(scene: SceneNodes, colliders: boolean): void {
    for (const node of scene.placed) {
      if (!node.visible) continue;
      if (colliders && isShape(node)) this.#collider(node);
      else if (scene.isMarker(node)) this.#cross(originOf(node.matrix), node.type === 'Camera2D' ? CAMERA : '#c8ccd8');
    }
  }

  selection(scene: SceneNodes, node: PlacedNode): void {
    const box = scene.extent(node);
    if (isShape(node)) this.#collider(node);
    if (box) this.box(box, node.matrix, SELECTED);
    this.#cross(originOf(node.matrix), SELECTED);
  }

  /** Stands a little outside the node, so that it shows beside one's own selection. */
  peerSelection(scene: SceneNodes, node: PlacedNode, colour: string, name: string): void {
    const box = scene.extent(node) ?? centredBox(0, 0);
    const around = boxAround(cornersOf(box).map((corner) => this.#view.toScreen(transform(node.matrix, corner))));
    const [x, y] = [Math.round(around.x) - PEER_MARGIN, Math.round(around.y) - PEER_MARGIN];
    const pen = this.#pen;
    pen.save();
    pen.strokeStyle = pen.fillStyle = colour;
    pen.lineWidth = 2;
    pen.strokeRect(x, y, Math.round(around.width) + 2 * PEER_MARGIN, Math.round(around.height) + 2 * PEER_MARGIN);
    if (name) {
      pen.font = `600 11px ${getComputedStyle(pen.canvas).fontFamily}`;
      pen.fillRect(x - 1, y - 16, pen.measureText(name).width + 8, 16);
      pen.fillStyle = '#ffffff';
      pen.fillText(name, x + 3, y - 4);
    }
    pen.restore();
  }

  handle({ at, look, stem }: Handle): void {
    if (stem) this.polygon([stem, at], SELECTED);
    const { x, y } = this.#view.toScreen(at);
    this.#pen.beginPath();
    this.#pen.roundRect(x - 4, y - 4, 8, 8, look === 'square' ? 1 : 4);
    this.#paint(look === 'shape' ? COLLIDER : SELECTED, '#ffffff');
  }

  box(box: Box, space: Matrix, stroke: string, fill?: string): void {
    this.polygon(
      cornersOf(box).map((corner) => transform(space, corner)),
      stroke,
      fill,
    );
  }

  polygon(points: Point[], stroke: string, fill?: string): void {
    this.#pen.beginPath();
    for (const point of points) {
      const { x, y } = this.#view.toScreen(point);
      this.#pen.lineTo(Math.round(x) + 0.5, Math.round(y) + 0.5);
    }
    if (points.length > 2) this.#pen.closePath();
    this.#paint(stroke, fill);
  }

  #collider(node: PlacedNode): void {
    const box = ownBox(node) ?? centredBox(0, 0);
    const [stroke, fill] = node.props.disabled ? ['#9aa0b0', undefined] : [COLLIDER, `${COLLIDER}1c`];
    if (node.props.shape === 'polygon') {
      this.polygon(
        pointsOf(node).map((point) => transform(node.matrix, point)),
        stroke,
        fill,
      );
      return;
    }
    const corner = this.#view.toScreen({ x: 0, y: 0 });
    // The path is built in the node's space but stroked in the screen's, so that the line stays one pixel wide.
    this.#pen.save();
    this.#pen.transform(this.#view.zoom, 0, 0, this.#view.zoom, corner.x, corner.y);
    this.#pen.transform(...node.matrix);
    this.#pen.beginPath();
    const radius = node.props.shape === 'box' ? 0 : Math.abs(numberOf(node, 'radius'));
    this.#pen.roundRect(box.x, box.y, box.width, box.height, radius);
    this.#pen.restore();
    this.#paint(stroke, fill);
  }

  #cross({ x, y }: Point, colour: string): void {
    const arm = MARKER_PIXELS / this.#view.zoom;
    this.polygon(
      [
        { x: x - arm, y },
        { x: x + arm, y },
      ],
      colour,
    );
    this.polygon(
      [
        { x, y: y - arm },
        { x, y: y + arm },
      ],
      colour,
    );
  }

  #paint(stroke: string, fill?: string): void {
    if (fill) {
      this.#pen.fillStyle = fill;
      this.#pen.fill();
    }
    this.#pen.strokeStyle = stroke;
    this.#pen.stroke();
  }
}
