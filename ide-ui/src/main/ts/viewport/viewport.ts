import type { PropertyValue, Viewport } from '../../../../../engine-web/src/main/ts/api';
import { live } from '../live/link';
import { plainPath } from '../live/protocol';
import type { Stroke } from '../tiles/cells';
import { PaintTool } from '../tiles/paint-tool';
import type { Painted, TilePalette } from '../tiles/palette';
import { clamp, element, emit, followPointer, isReadOnly, onResize, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';
import {
  boxAround,
  centredBox,
  IDENTITY,
  originOf,
  plus,
  snap,
  times,
  untransform,
  type Box,
  type Point,
} from './geometry';
import type { Change } from './handles';
import { acceptDrops, followScrubbing } from './input';
import { navigate, pointIn } from './navigation';
import { Overlay } from './overlay';
import { SceneEngine } from './scene-engine';
import { numberOf, SceneNodes, vectorOf, type SceneMarks } from './scene-nodes';
import { SelectTool } from './select-tool';
import type { Stage, Tool } from './tool';
import { Toolbar } from './toolbar';
import { View } from './view';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const LARGE_NUDGE = 10;

/** The open scene, drawn by the engine, with the editor's tools over it. Reports `viewport-select` and `viewport-drop`. */
export class SceneViewport extends Widget implements Stage {
  readonly #picture = element('canvas', { 'aria-hidden': 'true' });
  readonly #marks = element('canvas', { 'aria-hidden': 'true' });
  readonly #note = element('p', { class: 'stage-note', role: 'status' });
  readonly #surface = element(
    'div',
    { class: 'stage', tabindex: 0, role: 'application', 'aria-label': text('viewport.name') },
    this.#picture,
    this.#marks,
    this.#note,
  );
  readonly #toolbar = new Toolbar({
    redraw: () => this.#redraw(),
    zoomBy: (factor) => this.#zoomTo(this.view.zoom * factor),
    resetZoom: () => this.#zoomTo(1),
    frame: () => this.#frameSelection(),
  });
  readonly #views = new Map<string, Pick<View, 'centre' | 'zoom' | 'framed'>>();
  readonly #homes = new Map<string, string>();
  readonly #selectTool = new SelectTool(this);
  readonly view = new View();
  readonly #overlay = new Overlay(this.#marks, this.view);
  #shown: SceneMarks & { path: string } = { path: '', instanceRoots: {}, locked: [] };
  #source: SceneEngine | undefined;
  #paintTool: PaintTool | undefined;
  #drawRequested = false;
  scene = new SceneNodes([], this.#shown);
  selection: string[] = [];

  set shown(shown: SceneMarks & { path: string }) {
    const opened = shown.path !== this.#shown.path;
    this.#shown = shown;
    if (opened) {
      Object.assign(this.view, this.#views.get(shown.path));
      this.#source?.open(shown.path);
    } else this.scene = this.scene.marked(shown);
    this.#redraw();
  }

  get engine(): Viewport {
    if (!this.#source?.engine) throw new Error('The viewport has no engine yet.');
    return this.#source.engine;
  }

  get snapStep(): number {
    return this.#toolbar.snap.on ? this.#toolbar.step : 0;
  }

  get canEdit(): boolean {
    return !isReadOnly(this);
  }

  showSelection(ids: string[]): void {
    this.selection = ids;
    live.setPlace({ path: this.#shown.path, nodes: ids });
    this.#redraw();
  }

  select(ids: string[]): void {
    this.showSelection(ids);
    emit(this, 'viewport-select', { ids });
  }

  preview(changes: Change[]): void {
    for (const { id, key, value } of changes) this.engine.setProperty(id, key, value as PropertyValue);
    this.scene = this.scene.after(changes);
    this.#redraw();
  }

  commit(changes: Change[]): void {
    if (!changes.length || !this.canEdit) return;
    const label = text('viewport.set', changes[0].key);
    void this.#source?.keep(() => this.preview(changes), live.setProperties(this.#shown.path, label, changes));
  }

  protected build(): void {
    this.append(this.#toolbar.element, this.#surface);
    this.#note.textContent = text('viewport.loading');
  }

  protected override connected(signal: AbortSignal): void {
    const surface = this.#surface;
    const source = new SceneEngine(this.#picture, signal, {
      changed: () => this.#readScene(),
      failed: (reason) => (this.#note.textContent = reason),
    });
    this.#source = source;
    source.open(this.#shown.path);
    navigate(surface, this.view, () => this.#viewChanged(), signal);
    acceptDrops(surface, signal, (paths, event) => this.#drop(paths, event));
    followScrubbing(this, signal);
    live.on('peers', signal, () => this.#redraw());
    onResize(surface, signal, () => this.#resized());
    surface.addEventListener('pointerdown', (event) => this.#press(event), { signal });
    surface.addEventListener('pointermove', (event) => this.#hover(event), { signal });
    surface.addEventListener('pointerleave', () => this.#toolbar.showPointer(), { signal });
    surface.addEventListener('keydown', (event) => this.#key(event), { signal });
    surface.addEventListener(
      'dblclick',
      (event) => this.#tool === this.#selectTool && this.#ready && this.#selectTool.selectPart(this.#world(event)),
      { signal },
    );
    // While painting, the right button erases.
    const noMenu = (event: Event) => {
      if (this.#tool === this.#selectTool) return;
      event.preventDefault();
      event.stopPropagation();
    };
    surface.addEventListener('contextmenu', noMenu, { signal });
    this.parentElement?.addEventListener('palette-change', () => this.#redraw(), { signal });
  }

  get #ready(): boolean {
    return Boolean(this.#source?.engine && this.#shown.path);
  }

  get #palette(): TilePalette | undefined {
    return this.parentElement?.querySelector<TilePalette>('pitelier-tile-palette') ?? undefined;
  }

  get #tool(): Tool {
    const palette = this.#palette;
    const painted = palette?.painted;
    if (!this.canEdit || !painted || palette.mode === 'select' || !this.selection.includes(painted.node))
      return this.#selectTool;
    // The server's cells lag behind strokes that it has not saved yet.
    const tool = this.#paintTool;
    if (tool?.paints(painted) || (tool?.paintsLayerOf(painted) && !this.#source?.settled)) return tool;
    return (this.#paintTool = new PaintTool(this, palette, painted, (layer, stroke) =>
      this.#saveStroke(layer, stroke),
    ));
  }

  #saveStroke({ node, path, layer }: Painted, stroke: Stroke): void {
    const cells = stroke.map(({ column, row, tile }) => [column, row, tile?.frame ?? null, tile?.flips] as const);
    const show = () => cells.forEach((cell) => this.engine.setCell(node, layer, ...cell));
    void this.#source?.keep(show, live.paint(text('tiles.paint'), path, layer, cells));
  }

  #world(event: MouseEvent): Point {
    return this.view.toWorld(pointIn(this.#surface, event));
  }

  #readScene(): void {
    this.scene = new SceneNodes(this.#ready ? this.engine.nodes() : [], this.#shown);
    const empty = this.scene.size === 1;
    this.#note.textContent = empty ? text('viewport.empty') : '';
    this.dataset.scene = this.scene.size ? this.#shown.path : '';
    this.#frameIfNew();
    this.#viewChanged();
  }

  #resized(): void {
    if (!this.#surface.clientWidth) return;
    this.view.resize(this.#surface.clientWidth, this.#surface.clientHeight);
    this.#frameIfNew();
    this.#viewChanged();
  }

  /**
   * A level shows what its camera sees, and a part of one, such as a player, shows itself. That follows a change of the
   * camera's size, unless the person has chosen their own view.
   */
  #frameIfNew(): void {
    const { root } = this.scene;
    if (!root || !this.view.width) return;
    const { path } = this.#shown;
    const corners = root.type === 'Node2D' || root.type === 'Node' ? [] : this.scene.corners(root);
    const home = corners.length ? boxAround(corners) : this.#cameraFrame();
    const kind = corners.length ? 'part' : `${home.width} ${home.height}`;
    if (!this.#homes.has(path) || (this.view.framed && this.#homes.get(path) !== kind)) this.view.frame(home);
    this.#homes.set(path, kind);
  }

  #cameraFrame(): Box {
    const camera = this.scene.placed.find((node) => node.type === 'Camera2D');
    const { windowWidth, windowHeight } = this.engine.project;
    const zoom = (camera && numberOf(camera, 'zoom')) || 1;
    const box = centredBox(windowWidth / zoom, windowHeight / zoom);
    if (!camera) return box;
    const corner = plus(box, plus(originOf(camera.matrix), vectorOf(camera, 'offset')));
    if (!camera.props.limited) return { ...box, ...corner };
    const [least, most] = [vectorOf(camera, 'limit_min'), vectorOf(camera, 'limit_max')];
    const within = (axis: 'x' | 'y', side: number) =>
      most[axis] - least[axis] < side
        ? (least[axis] + most[axis] - side) / 2
        : clamp(corner[axis], least[axis], most[axis] - side);
    return { ...box, x: within('x', box.width), y: within('y', box.height) };
  }

  #frameSelection(): void {
    if (!this.#ready) return;
    const nodes = this.selection.flatMap((id) => this.scene.find(id) ?? []);
    const corners = nodes.flatMap((node) =>
      node.type === 'Camera2D' ? [] : [originOf(node.matrix), ...this.scene.corners(node)],
    );
    this.view.frame(corners.length ? boxAround(corners) : this.#cameraFrame());
    this.#viewChanged();
  }

  #zoomTo(zoom: number): void {
    this.view.zoomTo(zoom);
    this.#viewChanged();
  }

  #viewChanged(): void {
    const { centre, zoom, framed } = this.view;
    this.#views.set(this.#shown.path, { centre, zoom, framed });
    this.#source?.engine?.setView({ ...centre, zoom });
    this.#toolbar.showZoom(zoom);
    this.#redraw();
  }

  #press(event: PointerEvent): void {
    if (!this.#ready) return;
    const gesture = this.#tool.press(this.#world(event), event);
    this.#redraw();
    if (!gesture) return;
    this.#source?.hold(true);
    const move = (moved: PointerEvent) => gesture.move(this.#world(moved), moved);
    followPointer(event, this.#surface, move, (completed) => {
      gesture.end(completed);
      this.#source?.hold(false);
      this.#redraw();
    });
  }

  #hover(event: PointerEvent): void {
    if (!this.#ready) return;
    const tool = this.#tool;
    this.#toolbar.showPointer(this.#world(event));
    if (!event.buttons) this.#surface.style.cursor = tool.hover(this.#world(event));
    if (event.buttons || tool !== this.#selectTool) this.#redraw();
  }

  #key(event: KeyboardEvent): void {
    const control = event.ctrlKey || event.metaKey;
    const arrow = ARROWS[event.key];
    if (!this.#ready || event.altKey) return;
    if (control && event.code === 'Digit0') this.#zoomTo(1);
    else if (control) return;
    else if (arrow) this.#selectTool.nudge(times(arrow, this.snapStep || (event.shiftKey ? LARGE_NUDGE : 1)));
    else if (event.code === 'KeyF') this.#frameSelection();
    else if (event.key === '+' || event.key === '=') this.#zoomTo(this.view.zoom * Math.SQRT2);
    else if (event.key === '-') this.#zoomTo(this.view.zoom / Math.SQRT2);
    else if (event.key === 'Escape' && this.#tool !== this.#selectTool) this.#palette?.use('select');
    else if (event.key === 'Escape') this.select([]);
    else if (this.#tool === this.#selectTool || !this.#palette?.flip(event.key.toUpperCase())) return;
    event.preventDefault();
  }

  #drop(paths: string[], event: DragEvent): void {
    const { root } = this.scene;
    if (!root) return;
    const pointer = this.#world(event);
    const { x, y } = untransform(root.matrix ?? IDENTITY, pointer);
    const [hit] = this.engine.pick(pointer.x, pointer.y);
    const step = this.snapStep || 1;
    emit(this, 'viewport-drop', {
      paths,
      onto: hit ? this.scene.wholeOf(hit) : root.id,
      x: snap(x, step),
      y: snap(y, step),
    });
    this.#surface.focus();
  }

  #redraw(): void {
    if (this.#drawRequested) return;
    this.#drawRequested = true;
    requestAnimationFrame(() => {
      this.#drawRequested = false;
      this.#draw();
    });
  }

  #draw(): void {
    const overlay = this.#overlay;
    overlay.clear();
    this.#picture.hidden = !this.#shown.path;
    if (!this.#ready) return;
    const { grid, step, colliders } = this.#toolbar;
    const tool = this.#tool;
    if (grid.on && tool === this.#selectTool) overlay.grid({ x: step, y: step }, { x: 0, y: 0 });
    overlay.axes();
    overlay.cameraFrame(this.#cameraFrame());
    overlay.guides(this.scene, colliders.on);
    for (const peer of live.peers) {
      if (peer.path !== plainPath(this.#shown.path)) continue;
      const nodes = peer.nodes.flatMap((id) => this.scene.find(id) ?? []);
      nodes.forEach((node, index) => overlay.peerSelection(this.scene, node, peer.color, index ? '' : peer.name));
    }
    tool.draw(overlay);
  }
}
