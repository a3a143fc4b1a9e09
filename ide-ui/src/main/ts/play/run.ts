import type { FrameTimings, GameError, RunningGame } from '../../../../../engine-web/src/main/ts/api';
import { debug } from '../debug/debugger';
import { live } from '../live/link';
import { text } from '../widgets/messages';
import { loadPlayer, reasonOf } from './player';
import { type Replaying, session } from './session';
import { Tape } from './tape';

export interface RunOptions {
  canvas: HTMLCanvasElement;
  /** By default the main scene. */
  scene?: string;
  saveKey: string;
  replay?: Replaying;
  /** Also called when going back in time has started another game. */
  onStarted(game: RunningGame): void;
  onFrame(timings: FrameTimings): void;
  /** Why the game is not playing. */
  onHalted(reason: string): void;
  /** Files that teammates have changed, which the game takes only on {@link Run.accept}. */
  onPending(paths: string[]): void;
  onEnd(): void;
}

function reportError(error: Partial<GameError>): void {
  session.emit('error', {
    file: '',
    line: 0,
    node: '',
    message: '',
    traceback: '',
    severity: 'error',
    times: 1,
    ...error,
  });
}

/** One run of the game, from asking for its pack to its end. Edits reach it as patches. */
export class Run {
  readonly #ending = new AbortController();
  readonly #options: RunOptions;
  readonly #preview: { accept(): void } | undefined;
  /** Patches wait in line behind the engine's start. */
  #steps: Promise<void> = Promise.resolve();
  #tape: Tape | undefined;
  #reported = '';

  constructor(options: RunOptions) {
    this.#options = options;
    session.emit('start', undefined);
    session.enter('starting');
    if (options.replay?.pack) {
      this.#start(options.replay.pack).catch((failure) => this.#halt(reasonOf(failure)));
      return;
    }
    this.#preview = live.preview({
      kind: 'game',
      signal: this.#ending.signal,
      onPack: (bytes, whole) => {
        this.#steps = this.#steps
          .then(() => (whole ? this.#start(bytes) : this.#patch(bytes)))
          .catch((failure) => this.#halt(reasonOf(failure)));
      },
      onProblems: (problems) => {
        const errors = problems.filter((problem) => problem.error);
        if (JSON.stringify(errors) === this.#reported) return;
        this.#reported = JSON.stringify(errors);
        for (const { path, line, message } of errors) reportError({ file: path, line, message });
        if (errors.length && !this.#tape) options.onHalted(text('play.errors'));
      },
      onPending: (paths) => options.onPending(paths),
      onStale: (paths) => session.emit('note', text('play.stale', paths.join(', '))),
    });
  }

  accept(): void {
    this.#preview?.accept();
  }

  end(): void {
    this.#ending.abort();
    session.game = undefined;
    session.enter('stopped');
  }

  async #start(pack: Uint8Array): Promise<void> {
    const { canvas, scene, saveKey, replay, onStarted, onFrame, onEnd } = this.#options;
    const { signal } = this.#ending;
    const player = await loadPlayer();
    if (signal.aborted) return;
    const tape = new Tape(player, {
      signal,
      onStarted,
      canvas,
      pack,
      scene,
      saveKey,
      onFrame,
      onEnd,
      onConsole: (line) => session.emit('line', line),
      onError: reportError,
      onCrash: (message) => this.#halt(message),
    });
    await tape.start(replay, replay?.hurried);
    if (signal.aborted) return;
    this.#tape = tape;
    session.enter(replay?.hurried ? 'paused' : 'running');
    if (replay?.hurried) debug.hurry();
  }

  #patch(patch: Uint8Array): void {
    if (this.#ending.signal.aborted) return;
    if (this.#tape?.patch(patch)) session.emit('reload', undefined);
    else session.emit('note', text('debug.editsWait'));
  }

  #halt(message: string): void {
    if (this.#ending.signal.aborted) return;
    reportError({ message });
    this.#options.onHalted(message);
  }
}
