import type { EngineOptions, ProjectInfo, PropertyValue, View, Viewport, ViewportNode } from './api.ts';
import { type EditSession, type LoadedEngine, signed } from './engine.ts';
import { Stage } from './stage.ts';
import { WorkerPool } from './workers.ts';

/** The engine with scripts off, which draws only when something has changed. */
export class SceneViewport implements Viewport {
  private readonly stage: Stage;
  private readonly session: EditSession;
  private drawRequested = false;

  static async start(loaded: LoadedEngine, options: EngineOptions): Promise<SceneViewport> {
    const viewport = new SceneViewport(loaded, options);
    await viewport.stage.host.graphics.settled();
    return viewport;
  }

  private constructor(loaded: LoadedEngine, options: EngineOptions) {
    this.stage = new Stage(options, loaded);
    let pool: WorkerPool | undefined;
    const next = () => {
      pool?.close();
      return (pool = new WorkerPool(loaded));
    };
    this.stage.signal.addEventListener('abort', () => pool?.close());
    this.session = this.stage.open((host) =>
      loaded.engine.openEditor(host, signed(options.pack), options.scene ?? '', { next }),
    );
    this.stage.host.graphics.onStale = () => this.change(() => {});
    this.stage.followSize((width, height) => {
      this.session.resize(width, height, devicePixelRatio);
      this.draw();
    });
  }

  get project(): ProjectInfo {
    return JSON.parse(this.session.project()) as ProjectInfo;
  }

  load(pack: Uint8Array): void {
    this.stage.require(this.change(() => this.session.load(signed(pack))) ?? true);
  }

  patch(patch: Uint8Array): void {
    this.stage.require(this.change(() => this.session.patch(signed(patch))) ?? true);
  }

  openScene(path: string): void {
    this.change(() => this.session.openScene(path));
  }

  setView({ x, y, zoom }: View): void {
    this.change(() => this.session.setView(x, y, zoom));
  }

  setProperty(id: string, key: string, value: PropertyValue): boolean {
    const set = (kind: string, x: number, y = 0, text = '') =>
      this.change(() => this.session.setProperty(id, key, kind, x, y, text)) ?? false;
    if (typeof value === 'string') return set('text', 0, 0, value);
    if (typeof value === 'number' || typeof value === 'boolean') return set(typeof value, Number(value));
    return value?.length === 2 && set('vector', value[0], value[1]);
  }

  setCell(id: string, layer: number, column: number, row: number, frame: string | null, flips = 0): void {
    this.change(() => this.session.setCell(id, layer, column, row, frame ?? '', flips));
  }

  setDebugColliders(shown: boolean): void {
    this.change(() => this.session.showColliders(shown));
  }

  nodes(): ViewportNode[] {
    return JSON.parse(this.session.nodes()) as ViewportNode[];
  }

  pick(x: number, y: number): string[] {
    return JSON.parse(this.session.pick(x, y)) as string[];
  }

  dispose(): void {
    this.stage.close();
  }

  private draw(): void {
    this.session.draw();
    if (this.session.isStreaming()) this.change(() => {});
  }

  /** Makes a change, and draws once however many follow before the next frame. */
  private change<T>(edit: () => T): T | undefined {
    let result: T | undefined;
    this.stage.guard(() => (result = edit()));
    if (!this.drawRequested) {
      this.drawRequested = true;
      requestAnimationFrame(() => {
        this.drawRequested = false;
        this.stage.guard(() => this.draw());
      });
    }
    return result;
  }
}
