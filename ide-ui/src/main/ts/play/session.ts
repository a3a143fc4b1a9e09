import type { FrameTimings, GameError, RunningGame } from '../../../../../engine-web/src/main/ts/api';
import type { ScriptDebugger } from '../../../../../engine-web/src/main/ts/debug-api';
import { Emitter } from '../live/emitter';
import type { Recording, Tape } from './tape';

export type PlayState = 'stopped' | 'starting' | 'running' | 'paused';

/** A run that starts from recorded input. */
export interface Replaying extends Recording {
  /** The game to play it on, if that is not the project as it is now. Edits do not reach that. */
  pack?: Uint8Array;
  /** Whether it is played as fast as can be. */
  hurried: boolean;
}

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
  /** A game has been made, and none of its scripts has run yet. */
  open: ScriptDebugger;
  /** A frame has been played. It has caught up if that was the last recorded one. */
  advance: { caughtUp: boolean };
  /** The same run begins again, on its way to an earlier frame. */
  rewind: undefined;
  /** Asks the game's panel for a new run. */
  replay: Replaying;
}

/** The one game that a page plays. The game's panel drives it; controls, console and monitor follow it. */
class PlaySession extends Emitter<PlayEvents> {
  game: RunningGame | undefined;
  /** The run that is playing, or that played last. */
  tape: Tape | undefined;
  state: PlayState = 'stopped';

  enter(state: PlayState): void {
    this.state = state;
    this.emit('state', state);
  }
}

export const session = new PlaySession();
