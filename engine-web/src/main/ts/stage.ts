import type { EngineOptions, GameOptions } from './api.ts';
import type { Host, LoadedEngine } from './engine.ts';
import { Renderer } from './renderer.ts';
import { Saves } from './saves.ts';
import { Speakers } from './speakers.ts';
import { WorldShelf } from './worlds.ts';

/** What a game and a viewport share: a canvas that follows its size, the devices, and a guard against crashes. */
export class Stage {
  readonly host: Host;
  private readonly lifetime = new AbortController();
  private readonly canvas: HTMLCanvasElement;
  private refusal = '';

  constructor(
    private readonly options: EngineOptions & Pick<GameOptions, 'onConsole' | 'saveKey'>,
    { locate }: LoadedEngine,
  ) {
    const saves = new Saves(options.saveKey);
    this.canvas = options.canvas;
    this.host = {
      graphics: new Renderer(options.canvas),
      audio: new Speakers(),
      worlds: new WorldShelf(options.saveKey, locate),
      print: (line) => options.onConsole?.(line),
      report: (severity, file, line, node, message, traceback, times) =>
        options.onError?.({ severity, times, file, line, node, message, traceback }),
      refuse: (message) => (this.refusal = message),
      readSave: (name) => saves.read(name),
      writeSave: (name, text) => saves.write(name, text),
      deleteSave: (name) => saves.delete(name),
      now: () => performance.now(),
    };
  }

  /** Aborts when the stage is closed. */
  get signal(): AbortSignal {
    return this.lifetime.signal;
  }

  /** Opens a session, or closes the stage and throws the engine's reason. */
  open<T>(opener: (host: Host) => T | null): T {
    try {
      const session = opener(this.host);
      if (session === null) throw new Error(this.refusal);
      return session;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Throws the engine's reason unless it accepted a call. */
  require(accepted: boolean): void {
    if (!accepted) throw new Error(this.refusal);
  }

  /** Runs engine code unless the stage is closed. A failure of the engine itself closes it. */
  guard(work: () => void): void {
    if (this.signal.aborted) return;
    try {
      work();
    } catch (error) {
      console.error(error);
      this.close();
      this.options.onCrash?.(`The game stopped because of a fault in the engine: ${String(error)}`);
    }
  }

  /** Keeps one canvas pixel on each device pixel, and tells the size in CSS pixels: now, and at every change. */
  followSize(onSize: (width: number, height: number) => void): void {
    const { canvas } = this;
    const fit = (exact?: ResizeObserverSize) => {
      const { width, height } = canvas.getBoundingClientRect();
      if (width === 0 || height === 0) return;
      // The browser's own count settles the rounding at ratios such as 1.25. Emulated devices report a wrong one.
      const pixels = (css: number, counted = 0) =>
        Math.abs(counted - css * devicePixelRatio) < 1 ? counted : Math.max(1, Math.round(css * devicePixelRatio));
      canvas.width = pixels(width, exact?.inlineSize);
      canvas.height = pixels(height, exact?.blockSize);
      this.guard(() => onSize(width, height));
    };
    const observer = new ResizeObserver(([entry]) => fit(entry.devicePixelContentBoxSize?.[0]));
    try {
      observer.observe(canvas, { box: 'device-pixel-content-box' });
    } catch {
      observer.observe(canvas); // Safari knows no such box.
    }
    this.signal.addEventListener('abort', () => observer.disconnect());
    fit();
  }

  close(): void {
    if (this.signal.aborted) return;
    this.lifetime.abort();
    this.host.graphics.dispose();
    this.host.audio.dispose();
    this.host.worlds.close();
  }
}
