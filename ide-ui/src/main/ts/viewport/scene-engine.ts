import type { Viewport } from '../../../../../engine-web/src/main/ts/api';
import { live } from '../live/link';
import { loadPlayer, reasonOf } from '../play/player';

interface Listener {
  /** The engine shows something else now. */
  changed(): void;
  failed(reason: string): void;
}

/**
 * Keeps the engine in step with the server's packs. Edits made here show at once, and are laid over every pack that
 * was built without them, so nothing jumps back under the hand.
 */
export class SceneEngine {
  engine: Viewport | undefined;
  readonly #canvas: HTMLCanvasElement;
  readonly #signal: AbortSignal;
  readonly #listener: Listener;
  /** Each with the revision at which it was saved, or with infinity until it is. */
  readonly #edits = new Map<() => void, number>();
  readonly #waiting: { bytes: Uint8Array; whole: boolean; revision: number }[] = [];
  #scene = '';
  #held = false;
  #starting = false;

  constructor(canvas: HTMLCanvasElement, signal: AbortSignal, listener: Listener) {
    this.#canvas = canvas;
    this.#signal = signal;
    this.#listener = listener;
    signal.addEventListener('abort', () => this.engine?.dispose());
    // The engine downloads while the server builds the pack; `#start` reports a failure.
    loadPlayer().catch(() => undefined);
    live.preview({
      kind: 'viewport',
      signal,
      onPack: (bytes, whole, revision) => {
        this.#waiting.push({ bytes, whole, revision });
        this.#takePacks();
      },
    });
  }

  /** Whether all that was done here has been saved. */
  get settled(): boolean {
    return !this.#held && ![...this.#edits.values()].includes(Infinity);
  }

  open(scene: string): void {
    if (scene === this.#scene) return;
    this.#scene = scene;
    this.#edits.clear();
    if (this.engine) this.#reopen();
    else this.#takePacks();
  }

  /** Packs wait while a gesture lasts. */
  hold(held: boolean): void {
    this.#held = held;
    this.#takePacks();
  }

  /** Shows an edit until a pack has it, and takes it back if the server refuses. */
  async keep(show: () => void, saving: Promise<boolean>): Promise<void> {
    this.#edits.set(show, Infinity);
    show();
    const saved = await saving;
    if (saved && this.#edits.has(show)) this.#edits.set(show, live.savedRevision);
    else this.#edits.delete(show);
    if (!saved) this.#reopen();
  }

  #reopen(): void {
    if (this.#scene) this.engine?.openScene(this.#scene);
    this.#overlayEdits();
  }

  #overlayEdits(): void {
    for (const show of this.#edits.keys()) show();
    this.#listener.changed();
  }

  #takePacks(): void {
    if (this.#held || this.#starting || !this.#waiting.length) return;
    if (!this.engine) {
      if (this.#scene) void this.#start();
      return;
    }
    try {
      for (const { bytes, whole, revision } of this.#waiting.splice(0)) {
        if (whole) this.engine.load(bytes);
        else this.engine.patch(bytes);
        for (const [show, savedAt] of this.#edits) if (savedAt <= revision) this.#edits.delete(show);
      }
      // A new scene can be asked for before its pack is here.
      if (this.#scene && !this.engine.nodes().length) this.engine.openScene(this.#scene);
      this.#overlayEdits();
    } catch (failure) {
      this.#listener.failed(reasonOf(failure));
    }
  }

  async #start(): Promise<void> {
    this.#starting = true;
    const scene = this.#scene;
    try {
      const player = await loadPlayer();
      const pack = this.#waiting[0].bytes;
      const engine = await player.startViewport({ canvas: this.#canvas, pack, scene, onCrash: this.#listener.failed });
      if (this.#signal.aborted) return engine.dispose();
      this.engine = engine;
      // The overlay draws them, in step with the handles.
      engine.setDebugColliders(false);
      this.#waiting.shift();
      this.#starting = false;
      if (scene === this.#scene) this.#listener.changed();
      else this.#reopen();
      this.#takePacks();
    } catch (failure) {
      this.#starting = false;
      this.#listener.failed(reasonOf(failure));
    }
  }
}
