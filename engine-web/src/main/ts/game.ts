import type { GameOptions, LiveNode, RunningGame } from './api.ts';
import { type GameSession, type LoadedEngine, type Project, signed } from './engine.ts';
import { Gamepads } from './gamepads.ts';
import { listenToKeys, listenToPointers } from './input.ts';
import { Stage } from './stage.ts';
import { TextEntry } from './text-entry.ts';
import { WorkerPool } from './workers.ts';

const TICK = 1 / 60;

/** Browsers blur their clocks, so a frame this near to a tick counts as one, and ticks do not come in ones and twos. */
const TICK_TOLERANCE = 0.001;

/** A replay that falls further behind than this slows down instead of catching up. */
const MAX_BACKLOG = 0.1;

/** How long after a game is resumed its debugger's panel has given the room back. */
const SETTLING_MILLISECONDS = 400;

/** A game on a canvas, driven by the browser's frames. */
export class BrowserGame implements RunningGame {
  readonly target: LoadedEngine['target'];
  readonly project: Project;
  readonly session: GameSession;
  paused = true;
  replaying: boolean;

  private readonly stage: Stage;
  private readonly gamepads: Gamepads;
  private readonly textEntry: TextEntry;
  private readonly workers: WorkerPool;
  /** The frames that are waiting for workers, if any are. */
  private unfinished: Promise<void> | null = null;
  private ended = false;
  /** Whether the frames that are being played must end with this one. */
  private halted = false;
  private request = 0;
  private lastTime: number | null = null;
  private replayBacklog = 0;

  static async start(loaded: LoadedEngine, options: GameOptions): Promise<BrowserGame> {
    const game = new BrowserGame(loaded, options);
    await game.stage.host.graphics.settled();
    if (options.paused) game.redraw();
    else game.resume();
    return game;
  }

  private constructor(
    loaded: LoadedEngine,
    private readonly options: GameOptions,
  ) {
    const stage = new Stage(options, loaded);
    const seed = options.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
    const replay = signed(options.replay ?? new Uint8Array());
    const workers = new WorkerPool(loaded, options.workers);
    stage.signal.addEventListener('abort', () => workers.close());
    const session = stage.open((host) =>
      loaded.engine.openGame(
        host,
        signed(options.pack),
        options.scene ?? '',
        seed,
        options.record ?? false,
        replay,
        workers,
      ),
    );
    this.stage = stage;
    this.workers = workers;
    this.session = session;
    this.replaying = replay.length > 0;
    options.onDebugger?.(session.debug());
    this.target = loaded.target;
    this.project = JSON.parse(session.project()) as Project;
    this.gamepads = new Gamepads(session);
    this.textEntry = new TextEntry(options.canvas, session, stage.signal);
    listenToKeys(options.keyboard === 'window' ? window : options.canvas, this.textEntry.field, session, stage.signal);
    listenToPointers(options.canvas, session, stage.signal);
    // A hidden page gets no more frames, and may be closed without another word.
    const leave = () => {
      this.saveWorlds();
      void stage.host.worlds.storeNow();
    };
    // Chromium sometimes drops a transaction that starts as late as pagehide. Phones may send no beforeunload.
    addEventListener('beforeunload', leave, { signal: stage.signal });
    addEventListener('pagehide', leave, { signal: stage.signal });
    document.addEventListener('visibilitychange', () => document.hidden && leave(), { signal: stage.signal });
    stage.host.graphics.onStale = () => {
      if (this.paused && this.frame > 0) this.redraw();
    };
    stage.followSize((width, height) => {
      // A debugger's panel takes room from a game that it has stopped, which must not change what the game does next.
      if (!options.onDebugger || !this.paused || this.frame === 0) session.resize(width, height, devicePixelRatio);
      if (this.frame > 0) session.draw();
    });
  }

  get frame(): number {
    return this.session.frames();
  }

  pause(): void {
    if (!this.paused) this.saveWorlds();
    this.paused = true;
    cancelAnimationFrame(this.request);
    this.stage.host.audio.setPaused(true);
  }

  resume(): void {
    if (!this.paused || this.ended) return;
    this.paused = false;
    this.lastTime = null;
    if (this.options.onDebugger && this.frame > 0) setTimeout(() => this.tellSize(), SETTLING_MILLISECONDS);
    this.stage.host.audio.setPaused(false);
    this.schedule();
  }

  async step(frames = 1): Promise<void> {
    this.pause();
    while (this.unfinished) await this.unfinished;
    await this.begin(new Array<number>(frames).fill(TICK));
  }

  async skip(frame: number, milliseconds: number): Promise<void> {
    this.pause();
    while (this.unfinished) await this.unfinished;
    this.stage.host.audio.hushed = true;
    await this.begin(this.until(frame, performance.now() + milliseconds));
    this.stage.host.audio.hushed = false;
  }

  takeOver(): boolean {
    if (!this.replaying || !this.options.record || this.isWaiting()) return false;
    this.stage.guard(() => (this.replaying = !this.session.takeOver()));
    this.tellSize();
    return !this.replaying;
  }

  stop(): void {
    this.pause();
    this.saveWorlds();
    this.ended = true;
    this.stage.close();
  }

  patch(patch: Uint8Array): void {
    let accepted = true;
    this.stage.guard(() => (accepted = this.session.patch(signed(patch))));
    this.stage.require(accepted);
    if (this.paused) this.redraw();
  }

  liveTree(): LiveNode[] {
    return JSON.parse(this.session.nodes()) as LiveNode[];
  }

  variables(id: string): Record<string, string> {
    return JSON.parse(this.session.variables(id)) as Record<string, string>;
  }

  stateHash(): string {
    return this.session.stateHash();
  }

  replay(): Uint8Array {
    const log = this.session.replay();
    if (!log) throw new Error('Start the game with the record option to get its replay.');
    return new Uint8Array(log.buffer, log.byteOffset, log.byteLength);
  }

  setDebugColliders(shown: boolean): void {
    this.session.showColliders(shown);
    if (this.paused) this.redraw();
  }

  setMuted(muted: boolean): void {
    this.stage.host.audio.setMuted(muted);
  }

  private saveWorlds(): void {
    this.stage.guard(() => this.session.saveWorlds());
  }

  private redraw(): void {
    this.stage.guard(() => this.session.draw());
  }

  private tellSize(): void {
    const { width, height } = this.options.canvas.getBoundingClientRect();
    if (!this.paused && width > 0 && height > 0)
      this.stage.guard(() => this.session.resize(width, height, devicePixelRatio));
  }

  private *until(frame: number, deadline: number): Iterable<number> {
    while (this.frame < frame && performance.now() < deadline) yield TICK;
  }

  private schedule(): void {
    this.request = requestAnimationFrame((time) => {
      // Asked for first, so that a callback which pauses the game can cancel it.
      if (!this.stage.signal.aborted) this.schedule();
      if (this.unfinished) return;
      const elapsed = this.lastTime === null ? TICK : (time - this.lastTime) / 1000;
      this.lastTime = time;
      const seconds = Math.abs(elapsed - TICK) < TICK_TOLERANCE ? TICK : elapsed;
      void this.begin(this.replaying ? this.catchUp(elapsed) : [seconds]);
    });
  }

  /** Plays a replay at the speed at which it was recorded, whatever this screen's rate. */
  private *catchUp(elapsed: number): Iterable<number> {
    this.replayBacklog = Math.min(MAX_BACKLOG, this.replayBacklog + elapsed);
    while (this.replayBacklog > 0 && !this.paused) {
      this.replayBacklog -= this.session.replayedSeconds();
      yield TICK;
    }
  }

  /** Plays frames of these lengths. All are done before this returns, unless one has to wait for a worker. */
  private begin(frames: Iterable<number>): Promise<void> {
    const playing = this.play(frames);
    if (this.isWaiting()) this.unfinished = playing.finally(() => (this.unfinished = null));
    return this.unfinished ?? playing;
  }

  private isWaiting(): boolean {
    return this.workers.isUsed && !this.stage.signal.aborted && this.session.isWaiting();
  }

  private advance(seconds: number): void {
    this.stage.guard(() => {
      if (!this.isWaiting()) this.gamepads.poll();
      const goesOn = this.session.advance(seconds);
      if (this.isWaiting()) return;
      if (!goesOn) {
        this.pause();
        this.ended = !this.takeOver();
      }
      this.halted = this.options.onAdvance?.() === true || !goesOn;
      if (this.halted) this.pause();
    });
  }

  /** Advances, draws and reports. */
  private async play(frames: Iterable<number>): Promise<void> {
    const { session, options } = this;
    if (this.ended) return;
    const start = performance.now();
    for (const seconds of frames) {
      this.advance(seconds);
      while (this.isWaiting()) {
        await this.workers.news();
        this.advance(seconds);
      }
      if (this.halted || this.stage.signal.aborted) break;
    }
    const advanced = performance.now();
    this.stage.guard(() => {
      session.draw();
      const end = performance.now();
      this.textEntry.follow();
      options.onFrame?.({
        frame: this.frame,
        total: end - start,
        script: session.cost(0),
        physics: session.cost(1),
        draw: end - advanced,
        drawCalls: session.cost(2),
        quads: session.cost(3),
      });
      if (this.ended) options.onEnd?.();
    });
  }
}
