import { boxAround, distance, IDENTITY, type Box, type Point } from './geometry';
import { handlesOf, moved, moving, type Change, type Drag, type Handle } from './handles';
import type { Overlay } from './overlay';
import type { Gesture, Stage, Tool } from './tool';

const REACH_PIXELS = 7;
const DRAG_THRESHOLD_PIXELS = 3;

/** Selects by click or box, and moves, rotates and resizes what is selected. */
export class SelectTool implements Tool {
  readonly #stage: Stage;
  #marquee: Box | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  press(pointer: Point, event: PointerEvent): Gesture | undefined {
    if (event.button !== 0) return undefined;
    const handle = this.#handleAt(pointer);
    if (handle) return this.#dragging(pointer, handle.grab(pointer));

    const { scene, selection } = this.#stage;
    const hits = this.#hits(pointer);
    const [top] = hits;
    const target = top && (event.ctrlKey || event.metaKey ? top : scene.wholeOf(top));
    if (!target || event.shiftKey) return this.#boxing(pointer, target, event.shiftKey);

    // What is selected can be dragged even when something else lies on top of it.
    const holdsSelection = hits.some((hit) => selection.includes(hit) || selection.includes(scene.wholeOf(hit)));
    if (!holdsSelection) this.#stage.select([target]);
    const drag = moving(scene, this.#stage.canEdit ? scene.movable(this.#stage.selection) : [], pointer);
    return this.#dragging(pointer, drag, () => this.#stage.select([target]));
  }

  /** Selects the one part under the pointer, rather than its body or instance. */
  selectPart(pointer: Point): void {
    this.#stage.select(this.#hits(pointer).slice(0, 1));
  }

  nudge(travel: Point): void {
    const { scene, selection } = this.#stage;
    this.#stage.commit(moved(scene, scene.movable(selection), travel));
  }

  hover(pointer: Point): string {
    return this.#handleAt(pointer)?.cursor ?? 'default';
  }

  draw(overlay: Overlay): void {
    const { scene, selection } = this.#stage;
    for (const node of selection.flatMap((id) => scene.find(id) ?? [])) overlay.selection(scene, node);
    for (const handle of this.#handles()) overlay.handle(handle);
    if (this.#marquee) overlay.box(this.#marquee, IDENTITY, '#9aa5ff', '#9aa5ff22');
  }

  #hits(pointer: Point): string[] {
    const { scene, engine, view } = this.#stage;
    return scene.at(pointer, engine.pick(pointer.x, pointer.y), REACH_PIXELS / view.zoom);
  }

  #handles(): Handle[] {
    const { scene, selection, view } = this.#stage;
    const node = this.#stage.canEdit && selection.length === 1 ? scene.find(selection[0] ?? '') : undefined;
    return node ? handlesOf(scene, node, view.zoom) : [];
  }

  #handleAt(pointer: Point): Handle | undefined {
    return this.#handles().find((handle) => distance(handle.at, pointer) * this.#stage.view.zoom <= REACH_PIXELS);
  }

  #isDrag(press: Point, pointer: Point): boolean {
    return distance(press, pointer) * this.#stage.view.zoom > DRAG_THRESHOLD_PIXELS;
  }

  #dragging(press: Point, drag: Drag, click?: () => void): Gesture {
    const before = this.#stage.scene;
    let changes: Change[] | undefined;
    return {
      move: (pointer, event) => {
        if (!changes && !this.#isDrag(press, pointer)) return;
        changes = drag(pointer, { grid: event.altKey ? 0 : this.#stage.snapStep, strict: event.shiftKey });
        this.#stage.preview(changes);
      },
      end: (completed) => {
        if (!changes) click?.();
        else if (completed) this.#stage.commit(changes);
        else
          this.#stage.preview(
            changes.map((change) => ({ ...change, value: before.find(change.id)?.props[change.key] ?? change.value })),
          );
      },
    };
  }

  #boxing(press: Point, clicked: string | undefined, adding: boolean): Gesture {
    const kept = adding ? this.#stage.selection : [];
    return {
      move: (pointer) => {
        if (this.#marquee || this.#isDrag(press, pointer)) this.#marquee = boxAround([press, pointer]);
      },
      end: (completed) => {
        const area = this.#marquee;
        this.#marquee = undefined;
        if (!completed) return;
        if (area) this.#stage.select([...new Set([...kept, ...this.#stage.scene.within(area)])]);
        else if (clicked && !kept.includes(clicked)) this.#stage.select([...kept, clicked]);
        else this.#stage.select(kept.filter((id) => id !== clicked));
      },
    };
  }
}
