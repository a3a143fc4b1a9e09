import type { FrameTimings, GameError, RunningGame } from '../../../../../engine-web/src/main/ts/api';
import { live } from '../live/link';
import { text } from '../widgets/messages';
import { loadPlayer, reasonOf } from './player';
import { session } from './session';

export interface RunOptions {
  canvas: HTMLCanvasElement;
  /** By default the main scene. */
  scene?: string;
  saveKey: string;
  onStarted(game: RunningGame): void;
  onFrame(timings: FrameTimings): void;
  /** Why the game is not playing. */
  onHalted(reason: string): void;
  /** Files that teammates have changed, which the game takes only on {@link Run.accept}. */
  onPending(paths: string[]): void;
  onEnd(): void;
}

function reportError(error: Partial<GameError>): void {
  session.report('error', {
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
  readonly #preview: { accept(): void };
  /** Patches wait in line behind the engine's start. */
  #steps: Promise<void> = Promise.resolve();
  #game: RunningGame | undefined;
  #reported = '';

  constructor(options: RunOptions) {
    this.#options = options;
    session.report('start', undefined);
    session.enter('starting');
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
        if (errors.length && !this.#game) options.onHalted(text('play.errors'));
      },
      onPending: (paths) => options.onPending(paths),
      onStale: (paths) => session.report('note', text('play.stale', paths.join(', '))),
    });
  }

  accept(): void {
    this.#preview.accept();
  }

  end(): void {
    this.#ending.abort();
    this.#game?.stop();
    session.game = undefined;
    session.enter('stopped');
  }

  async #start(pack: Uint8Array): Promise<void> {
    const { canvas, scene, saveKey, onFrame, onEnd } = this.#options;
    const player = await loadPlayer();
    if (this.#ending.signal.aborted) return;
    const game = await player.startGame({
      canvas,
      pack,
      scene,
      saveKey,
      onFrame,
      onEnd,
      onConsole: (line) => session.report('line', line),
      onError: reportError,
      onCrash: (message) => this.#halt(message),
    });
    if (this.#ending.signal.aborted) return game.stop();
    this.#game = session.game = game;
    session.enter('running');
    this.#options.onStarted(game);
  }

  #patch(patch: Uint8Array): void {
    if (this.#ending.signal.aborted) return;
    this.#game?.patch(patch);
    session.report('reload', undefined);
  }

  #halt(message: string): void {
    if (this.#ending.signal.aborted) return;
    reportError({ message });
    this.#options.onHalted(message);
  }
}
