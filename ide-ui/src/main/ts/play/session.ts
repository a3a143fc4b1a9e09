import type { FrameTimings, GameError, RunningGame } from '../../../../../engine-web/src/main/ts/api';

export type PlayState = 'stopped' | 'starting' | 'running' | 'paused';

interface PlayEvents {
  state: PlayState;
  /** A new run begins. */
  start: undefined;
  line: string;
  error: GameError;
  frame: FrameTimings;
  /** A line from the IDE rather than from the game. */
  note: string;
  /** The running game took an edit. */
  reload: undefined;
}

/** The one game that a page plays. The game's panel drives it; controls, console and monitor follow it. */
class PlaySession {
  readonly #events = new EventTarget();
  game: RunningGame | undefined;
  state: PlayState = 'stopped';

  on<Name extends keyof PlayEvents>(
    name: Name,
    signal: AbortSignal,
    listener: (detail: PlayEvents[Name]) => void,
  ): void {
    this.#events.addEventListener(name, (event) => listener((event as CustomEvent<PlayEvents[Name]>).detail), {
      signal,
    });
  }

  report<Name extends keyof PlayEvents>(name: Name, detail: PlayEvents[Name]): void {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  enter(state: PlayState): void {
    this.state = state;
    this.report('state', state);
  }
}

export const session = new PlaySession();
