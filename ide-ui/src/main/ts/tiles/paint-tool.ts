import { boxAround, compose, contains, transform, untransform, type Matrix, type Point } from '../viewport/geometry';
import type { Overlay } from '../viewport/overlay';
import type { Gesture, Stage, Tool } from '../viewport/tool';
import { emit } from '../widgets/dom';
import { text } from '../widgets/messages';
import { keyOf, line, MOST_CELLS, rectangle, region, type Cell, type Stroke, type Tile } from './cells';
import { matrixOf } from './flips';
import type { Painted, TilePalette } from './palette';
import { paintTerrain } from './terrain';

/**
 * Paints the palette's tile or terrain into a tile map. The right button erases, and Alt picks the tile under the
 * pointer.
 */
export class PaintTool implements Tool {
  readonly #stage: Stage;
  readonly #save: (painted: Painted, stroke: Stroke) => void;
  readonly #palette: TilePalette;
  readonly #painted: Painted;
  readonly #tiles: Map<string, Tile>;
  /** What the cells held that the gesture under the hand has changed. */
  readonly #before = new Map<string, Stroke[number]>();
  #marked: [Cell, Cell] | undefined;
  #hovering = false;

  constructor(stage: Stage, palette: TilePalette, painted: Painted, save: (painted: Painted, stroke: Stroke) => void) {
    this.#stage = stage;
    this.#palette = palette;
    this.#painted = painted;
    this.#save = save;
    this.#tiles = new Map(
      painted.cells.map(([column, row, frame, flips]) => [keyOf({ column, row }), { frame, flips }]),
    );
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
      const tile = this.#tiles.get(keyOf(start));
      if (tile) this.#palette.choose(tile.frame, tile.flips);
      return undefined;
    }
    const { mode } = this.#palette;
    const erases = mode === 'erase' || event.button === 2;
    this.#hovering = false;
    if (mode === 'fill') {
      this.#paint(region(start, this.#fillTest(start)), erases);
      this.#finish(true);
      return undefined;
    }
    return mode === 'rectangle' ? this.#boxing(start, erases) : this.#brushing(start, erases);
  }

  hover(pointer: Point): string {
    this.#marked = [this.#cellAt(pointer), this.#cellAt(pointer)];
    this.#hovering = true;
    return 'crosshair';
  }

  draw(overlay: Overlay): void {
    const space = this.#space;
    const [a, b, c, d] = space;
    if (b === 0 && c === 0) overlay.grid({ x: Math.abs(a), y: Math.abs(d) }, transform(space, { x: 0, y: 0 }));
    if (!this.#marked) return;
    const box = boxAround(this.#marked.map(({ column, row }) => ({ x: column, y: row })));
    const { mode, picture, flips } = this.#palette;
    if (this.#hovering && mode !== 'erase' && picture) {
      overlay.ghost(picture, compose(space, [...matrixOf(flips), box.x + 0.5, box.y + 0.5]));
    }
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

  /**
   * Which cells a fill spreads to. With a terrain in hand, all tiles of one terrain count as the same. A map has no
   * edge, so a fill of empty cells stops at the edge of the view.
   */
  #fillTest(start: Cell): (cell: Cell) => boolean {
    const frameAt = (cell: Cell) => this.#tiles.get(keyOf(cell))?.frame;
    const first = frameAt(start);
    if (first !== undefined) {
      const terrains = this.#palette.terrain ? this.#palette.terrains : [];
      const kin = terrains.find(({ tiles }) => tiles.some(({ frame }) => frame === first))?.tiles ?? [{ frame: first }];
      const frames = new Set<string | undefined>(kin.map(({ frame }) => frame));
      return (cell) => frames.has(frameAt(cell));
    }
    const { view } = this.#stage;
    const corners = [
      { x: 0, y: 0 },
      { x: view.width, y: view.height },
    ].map((corner) => this.#cellAt(view.toWorld(corner)));
    const inSight = boxAround(corners.map(({ column, row }) => ({ x: column, y: row })));
    return (cell) => frameAt(cell) === undefined && contains(inSight, { x: cell.column, y: cell.row });
  }

  #brushing(start: Cell, erases: boolean): Gesture {
    let last = start;
    const paintTo = (cell: Cell) => {
      this.#paint(line(last, cell), erases);
      last = cell;
      this.#marked = [cell, cell];
    };
    paintTo(start);
    return { move: (pointer) => paintTo(this.#cellAt(pointer)), end: (completed) => this.#finish(completed) };
  }

  #boxing(start: Cell, erases: boolean): Gesture {
    let end = start;
    return {
      move: (pointer) => {
        end = this.#cellAt(pointer);
        this.#marked = [start, end];
      },
      end: (completed) => {
        this.#marked = undefined;
        if (completed) this.#paint(rectangle(start, end), erases);
        this.#finish(completed);
      },
    };
  }

  #paint(cells: Cell[] | undefined, erases: boolean): void {
    if (!cells) {
      emit(this.#palette, 'editor-problem', { message: text('tiles.tooMany', MOST_CELLS) });
      return;
    }
    const { terrain, terrains, frame, flips } = this.#palette;
    const stroke = terrain
      ? paintTerrain(cells, erases ? null : terrain, terrains, (cell) => this.#tiles.get(keyOf(cell)))
      : cells.map((cell) => ({ ...cell, tile: erases ? undefined : { frame, flips } }));
    for (const change of stroke) {
      const key = keyOf(change);
      if (!this.#before.has(key)) this.#before.set(key, { ...change, tile: this.#tiles.get(key) });
      this.#set(change);
    }
  }

  #set(change: Stroke[number]): void {
    const { column, row, tile } = change;
    if (tile) this.#tiles.set(keyOf(change), tile);
    else this.#tiles.delete(keyOf(change));
    this.#stage.engine.setCell(this.#painted.node, this.#painted.layer, column, row, tile?.frame ?? null, tile?.flips);
  }

  #finish(completed: boolean): void {
    const before = [...this.#before.values()];
    this.#before.clear();
    if (!completed) return before.forEach((change) => this.#set(change));
    const stroke = before.flatMap((old) => {
      const tile = this.#tiles.get(keyOf(old));
      return tile?.frame === old.tile?.frame && tile?.flips === old.tile?.flips ? [] : [{ ...old, tile }];
    });
    if (stroke.length) this.#save(this.#painted, stroke);
  }
}
