import type { GameOptions, PlayerModule, RunningGame } from '../../../../../engine-web/src/main/ts/api';
import type { ScriptDebugger } from '../../../../../engine-web/src/main/ts/debug-api';
import { session } from './session';

/** How long a game is hurried along before it is drawn, and the page gets a turn. */
const SLICE_MILLISECONDS = 80;

export interface Recording {
  log: Uint8Array;
  frames: number;
}

/** Long work, which says how far it is and ends when its signal does. */
export interface Task {
  signal: AbortSignal;
  /** Lets the page have a turn. Throws if the work is no longer wanted. */
  pause(done: number, total: number): Promise<void>;
}

/** A recorded game that can be wound to any of its frames. Going back starts another game, and replays. */
export class Tape {
  game!: RunningGame;
  debug!: ScriptDebugger;
  /** Whether the game has quit, and is only kept to be looked at. */
  over = false;
  /** The whole run, while the game is somewhere inside it. */
  #recording: Recording | undefined;
  /** Edits that wait for live play, since they would change what was recorded. */
  readonly #waiting: Uint8Array[] = [];
  #halted = false;
  #winding = false;

  constructor(
    private readonly player: PlayerModule,
    private readonly options: GameOptions & { signal: AbortSignal; onStarted(game: RunningGame): void },
  ) {
    options.signal.addEventListener('abort', () => this.game?.stop());
  }

  get pack(): Uint8Array {
    return this.options.pack;
  }

  get length(): number {
    return this.#recording?.frames ?? this.game.frame;
  }

  /** Whether the next frames have been recorded already. */
  get isBehind(): boolean {
    return this.#recording !== undefined;
  }

  log(): Uint8Array {
    return this.#recording?.log ?? this.game.replay();
  }

  async start(recording?: Recording, paused = false): Promise<void> {
    const { options } = this;
    this.#recording = recording;
    this.over = false;
    const game = await this.player.startGame({
      ...options,
      record: true,
      replay: recording?.log,
      paused,
      onDebugger: (debug) => session.emit('open', (this.debug = debug)),
      onAdvance: () => this.#advanced(),
      onCrash: (message) => {
        this.over = true;
        options.onCrash?.(message);
      },
      onEnd: () => {
        this.over = true;
        if (!this.#halted && !this.#winding) options.onEnd?.();
      },
    });
    if (options.signal.aborted) return game.stop();
    this.game = session.game = game;
    session.tape = this;
    options.onStarted(game);
  }

  /** Tells whether the game took the edit now. */
  patch(patch: Uint8Array): boolean {
    if (this.#recording) this.#waiting.push(patch);
    else this.game.patch(patch);
    return !this.#recording;
  }

  /** For whoever hears of `advance`: pauses after this frame. */
  halt(): void {
    this.#halted = true;
  }

  resume(): void {
    if (this.over) return this.options.onEnd?.();
    session.enter('running');
    this.game.resume();
  }

  /** Forgets the recorded frames that lie ahead. */
  takeOver(): void {
    if (this.game.takeOver()) this.#goLive();
  }

  /** Pauses at the end of a frame. Only a halt or the end of the game stops it short. */
  async windTo(frame: number, task: Task): Promise<void> {
    if (frame < this.game.frame) {
      const recording = { log: this.log(), frames: this.length };
      this.game.stop();
      session.emit('rewind', undefined);
      await this.start(recording, true);
    }
    const from = this.game.frame;
    this.#halted = false;
    this.#winding = true;
    try {
      while (this.game.frame < frame && !this.over && !this.#halted) {
        task.signal.throwIfAborted();
        await this.game.skip(frame, SLICE_MILLISECONDS);
        if (this.game.frame < frame) await task.pause(this.game.frame - from, frame - from);
      }
    } finally {
      this.#winding = false;
    }
  }

  #advanced(): boolean {
    this.#halted = false;
    const caughtUp = this.#recording !== undefined && !this.game.replaying;
    if (caughtUp) this.#goLive();
    session.emit('advance', { caughtUp });
    return this.#halted;
  }

  #goLive(): void {
    this.#recording = undefined;
    for (const patch of this.#waiting.splice(0)) {
      this.game.patch(patch);
      session.emit('reload', undefined);
    }
  }
}
