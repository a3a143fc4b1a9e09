import { boxAround, contains, transform, untransform, type Matrix, type Point } from '../viewport/geometry';
import type { Overlay } from '../viewport/overlay';
import type { Gesture, Stage, Tool } from '../viewport/tool';
import { emit } from '../widgets/dom';
import { text } from '../widgets/messages';
import { keyOf, line, MOST_CELLS, rectangle, region, type Cell } from './cells';
import type { Painted, TilePalette } from './palette';

export type Stroke = (Cell & { frame: string | null })[];

/** Paints the palette's tile into a tile map. The right button erases, and Alt picks the tile under the pointer. */
export class PaintTool implements Tool {
  readonly #stage: Stage;
  readonly #save: (painted: Painted, stroke: Stroke) => void;
  readonly #palette: TilePalette;
  readonly #painted: Painted;
  readonly #frames: Map<string, string>;
  #marked: [Cell, Cell] | undefined;

  constructor(stage: Stage, palette: TilePalette, painted: Painted, save: (painted: Painted, stroke: Stroke) => void) {
    this.#stage = stage;
    this.#palette = palette;
    this.#painted = painted;
    this.#save = save;
    this.#frames = new Map(painted.cells.map(([column, row, frame]) => [keyOf({ column, row }), frame]));
  }

  paints(painted: Painted): boolean {
    return painted === this.#painted;
  }

  paintsLayerOf({ node, path, layer }: Painted): boolean {
    return node === this.#painted.node && path === this.#painted.path && layer === this.#painted.layer;
  }

  press(pointer: Point, event: PointerEvent): Gesture | undefined {
    const start = this.#cellAt(pointer);
    if (event.altKey) {
      this.#palette.choose(this.#frames.get(keyOf(start)) ?? this.#palette.frame);
      return undefined;
    }
    const { mode } = this.#palette;
    const frame = mode === 'erase' || event.button === 2 ? null : this.#palette.frame;
    if (mode === 'fill') {
      this.#finish(region(start, this.#frames, this.#fillLimit(start)), frame);
      return undefined;
    }
    return mode === 'rectangle' ? this.#boxing(start, frame) : this.#brushing(start, frame);
  }

  hover(pointer: Point): string {
    this.#marked = [this.#cellAt(pointer), this.#cellAt(pointer)];
    return 'crosshair';
  }

  draw(overlay: Overlay): void {
    const space = this.#space;
    const [a, b, c, d] = space;
    if (b === 0 && c === 0) overlay.grid({ x: Math.abs(a), y: Math.abs(d) }, transform(space, { x: 0, y: 0 }));
    if (!this.#marked) return;
    const box = boxAround(this.#marked.map(({ column, row }) => ({ x: column, y: row })));
    overlay.box({ ...box, width: box.width + 1, height: box.height + 1 }, space, '#ffffff', '#ffffff2a');
  }

  /** From cells to the world. */
  get #space(): Matrix {
    const { node, tileWidth, tileHeight, offset } = this.#painted;
    const matrix = this.#stage.scene.find(node)?.matrix ?? [1, 0, 0, 1, 0, 0];
    const { x, y } = transform(matrix, { x: offset[0], y: offset[1] });
    return [matrix[0] * tileWidth, matrix[1] * tileWidth, matrix[2] * tileHeight, matrix[3] * tileHeight, x, y];
  }

  #cellAt(pointer: Point): Cell {
    const { x, y } = untransform(this.#space, pointer);
    return { column: Math.floor(x), row: Math.floor(y) };
  }

  /** A map has no edge, so a fill of empty cells stops at the edge of the view. */
  #fillLimit(start: Cell): (cell: Cell) => boolean {
    if (this.#frames.has(keyOf(start))) return () => true;
    const { view } = this.#stage;
    const corners = [
      { x: 0, y: 0 },
      { x: view.width, y: view.height },
    ].map((corner) => this.#cellAt(view.toWorld(corner)));
    const inSight = boxAround(corners.map(({ column, row }) => ({ x: column, y: row })));
    return ({ column, row }) => contains(inSight, { x: column, y: row });
  }

  #brushing(start: Cell, frame: string | null): Gesture {
    const touched = new Map<string, Cell>();
    let last = start;
    const paintTo = (cell: Cell) => {
      for (const step of line(last, cell)) {
        touched.set(keyOf(step), step);
        this.#show(step, frame);
      }
      last = cell;
      this.#marked = [cell, cell];
    };
    paintTo(start);
    return {
      move: (pointer) => paintTo(this.#cellAt(pointer)),
      end: (completed) => {
        if (completed) this.#finish([...touched.values()], frame);
        else touched.forEach((cell, key) => this.#show(cell, this.#frames.get(key) ?? null));
      },
    };
  }

  #boxing(start: Cell, frame: string | null): Gesture {
    let end = start;
    return {
      move: (pointer) => {
        end = this.#cellAt(pointer);
        this.#marked = [start, end];
      },
      end: (completed) => {
        this.#marked = undefined;
        if (completed) this.#finish(rectangle(start, end), frame);
      },
    };
  }

  #show({ column, row }: Cell, frame: string | null): void {
    this.#stage.engine.setCell(this.#painted.node, this.#painted.layer, column, row, frame);
  }

  #finish(cells: Cell[] | undefined, frame: string | null): void {
    if (!cells) {
      emit(this.#palette, 'editor-problem', { message: text('tiles.tooMany', MOST_CELLS) });
      return;
    }
    const changed = cells.filter((cell) => (this.#frames.get(keyOf(cell)) ?? null) !== frame);
    for (const cell of changed) {
      this.#show(cell, frame);
      if (frame === null) this.#frames.delete(keyOf(cell));
      else this.#frames.set(keyOf(cell), frame);
    }
    if (changed.length)
      this.#save(
        this.#painted,
        changed.map((cell) => ({ ...cell, frame })),
      );
  }
}
