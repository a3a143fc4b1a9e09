import type { Step, Variable } from '../../../../../engine-web/src/main/ts/debug-api';
import { Emitter } from '../live/emitter';
import { reasonOf } from '../play/player';
import { session } from '../play/session';
import type { Tape, Task } from '../play/tape';
import { text } from '../widgets/messages';
import { breakpoints } from './breakpoints';
import { Errands } from './errands';
import { aim, ANY, around, FIRST_BREAKPOINT, FIRST_STEP, type Focus, type Goal, NEXT_HOOK, Recorded } from './record';
import { lastFrameFor, recordAgain } from './reruns';

/** How many frames a step looks through for a line, in a game whose scripts only answer signals. */
const PATIENCE_FRAMES = 300;
const MOST_WATCHED = 20;

/** A step that is being looked at. The game itself is at the end of that step's frame. */
export interface Stop {
  record: Recorded;
  index: number;
  step: Step;
  /** Which of the step's calls is chosen. */
  level: number;
}

/** Stops the game, and moves through its steps and frames in both directions. */
class Debugger extends Emitter<{ change: undefined; place: undefined }> {
  stop: Stop | undefined;
  /** Why the game is paused without a step to show. */
  note = '';
  stopsAtErrors = true;
  readonly errands = new Errands(
    () => this.emit('change', undefined),
    (failure) => (this.note = reasonOf(failure)),
  );
  /** Whether frames are being played to get somewhere, and so stop at nothing. */
  #travelling = false;
  #watched: string[] = [];

  /** Follows the page's games until the signal aborts. Without this, no game stops. */
  attach(signal: AbortSignal): void {
    session.on('open', signal, (debug) => debug.setBreakpoints(breakpoints, this.#isArmed));
    breakpoints.on('change', signal, () => this.#arm());
    session.on('advance', signal, ({ caughtUp }) => this.#advanced(caughtUp));
    session.on('reload', signal, () => {
      if (!this.stop) return;
      this.note = text('debug.reloaded');
      this.emit('change', undefined);
    });
    session.on('state', signal, (state) => {
      if (state === 'stopped') this.errands.cancel();
      if (state !== 'paused') this.#show(undefined);
    });
  }

  step(way: 'in' | 'over' | 'out'): void {
    this.#command(async (tape, task) => {
      const { stop } = this;
      if (stop) {
        const depth = { in: ANY, over: stop.step.depth, out: stop.step.depth - 1 || NEXT_HOOK }[way];
        if (await this.#move(tape, stop.record, { step: stop.index, backward: false, depth }, task)) return;
      }
      for (let frames = 0; frames < PATIENCE_FRAMES && !tape.over; frames++) {
        const record = await this.#record(tape, tape.game.frame + 1, around(0, FIRST_STEP), task);
        if (record && (await this.#move(tape, record, FIRST_STEP, task))) return;
        if (frames % 10 === 9) await task.pause(frames, PATIENCE_FRAMES);
      }
      this.#show(undefined, text(tape.over ? 'debug.over' : 'debug.noLines'));
    });
  }

  /** Goes back one step, or to the last breakpoint or error, in this frame or an earlier one. */
  stepBack(toBreakpoint: boolean): void {
    this.#command(async (tape, task) => {
      const { stop } = this;
      const last: Goal = { step: ANY, backward: true, depth: toBreakpoint ? 0 : ANY };
      if (stop && (await this.#move(tape, stop.record, { ...last, step: stop.index }, task))) return;
      const frame = tape.game.frame - (stop ? 1 : 0);
      // Most games run some line in every frame, which saves a search.
      if (!toBreakpoint && frame > 0) {
        const record = await this.#record(tape, frame, around(0, last), task);
        if (record && (await this.#move(tape, record, last, task))) return;
      }
      const found = await lastFrameFor(tape, frame, last, this.stopsAtErrors, task);
      if (!found) {
        this.note = text(toBreakpoint ? 'debug.noEarlierBreakpoint' : 'debug.noEarlierLine');
        return;
      }
      const record = await this.#record(tape, found.frame, around(found.step), task);
      this.#arrive(record, found.step);
    });
  }

  /** Goes on to the frame's next breakpoint or error, or else lets the game run. */
  resume(): void {
    this.#command(async (tape, task) => {
      const { stop } = this;
      if (!stop || !(await this.#move(tape, stop.record, { ...FIRST_BREAKPOINT, step: stop.index }, task)))
        tape.resume();
    });
  }

  /** Replays to the end of a frame. With a reason, it stops at the frame's first error or printed line. */
  goTo(frame: number, reason?: 'error' | 'line'): void {
    this.errands.cancel();
    this.#enqueue(async (tape, task) => {
      if (!reason) return this.#travel(tape, frame, task);
      let printedAt = -1;
      const listening = new AbortController();
      session.on('line', listening.signal, () => {
        if (printedAt < 0 && tape.game.frame === frame) printedAt = tape.debug.steps() - 1;
      });
      const record = await this.#record(tape, frame, around(0), task).finally(() => listening.abort());
      const failure = record?.summary.failures[0];
      const index = reason === 'line' ? printedAt : (failure?.step ?? -1);
      if (index < 0) return this.#show(undefined, failure?.message);
      this.#arrive(record?.keeps(index) ? record : await recordAgain(tape, frame, around(index), task), index);
    });
  }

  /** Plays the rest of the recording as fast as it can, stopping as live play does. */
  hurry(): void {
    this.#enqueue((tape, task) => tape.windTo(tape.length, task));
  }

  takeOver(): void {
    this.#command((tape) => Promise.resolve(tape.takeOver()).then(() => tape.resume()));
  }

  choose(level: number): void {
    if (this.stop) this.#show({ ...this.stop, level });
  }

  /** What a path led to at the stop. If that was not kept, the run is replayed for it. */
  async variables(path: string): Promise<Variable[] | null> {
    const { stop } = this;
    const { tape } = session;
    if (!stop || !tape) return null;
    this.#watched = [...this.#watched.filter((each) => each !== path), path].slice(-MOST_WATCHED);
    await this.errands.add(async (task) => {
      if (this.stop !== stop || stop.record.variables(stop.index, path)) return;
      const focus = { ...around(stop.index), watched: this.#watched };
      stop.record = await recordAgain(tape, stop.record.summary.frame, focus, task);
    });
    return stop.record.variables(stop.index, path);
  }

  get #isArmed(): boolean {
    return breakpoints.count > 0 && !this.#travelling;
  }

  #arm(): void {
    if (session.game) session.tape?.debug.setBreakpoints(breakpoints, this.#isArmed);
  }

  #advanced(caughtUp: boolean): void {
    const { tape } = session;
    if (!tape || this.#travelling) return;
    if (this.stop || this.note) this.#show(undefined);
    const record = Recorded.of(tape.debug);
    const failure = this.stopsAtErrors ? record?.summary.failures[0] : undefined;
    if (record && (failure || record.summary.found >= 0)) {
      tape.halt();
      this.#enqueue(async (_, task) => {
        if (!(await this.#move(tape, record, FIRST_BREAKPOINT, task))) this.#show(undefined, failure?.message);
      });
    } else if (caughtUp) {
      session.enter('paused');
      this.#show(undefined, text('debug.caughtUp', tape.length));
    }
  }

  /** A key that is held down must not pile up moves behind a replay. */
  #command(work: (tape: Tape, task: Task) => Promise<void>): void {
    if (!this.errands.isBusy) this.#enqueue(work);
  }

  #enqueue(work: (tape: Tape, task: Task) => Promise<void>): void {
    const { tape, game } = session;
    if (!tape || !game) return;
    game.pause();
    if (session.state !== 'paused') session.enter('paused');
    void this.errands.add((task) => {
      this.note = '';
      return work(tape, task);
    });
  }

  async #move(tape: Tape, from: Recorded, goal: Goal, task: Task): Promise<boolean> {
    const again = (focus: Focus) => recordAgain(tape, from.summary.frame, { ...focus, watched: this.#watched }, task);
    const found = await from.follow(goal, this.stopsAtErrors, again);
    task.signal.throwIfAborted();
    if (found) this.#arrive(found.record, found.index);
    return found !== undefined;
  }

  #arrive(record: Recorded | undefined, index: number): void {
    if (!record?.keeps(index)) throw new Error(text('debug.diverged'));
    this.#show({ record, index, step: record.step(index), level: 0 });
  }

  /** Takes the game on the screen to the end of a frame, and records that frame. */
  async #record(tape: Tape, frame: number, focus: Focus, task: Task): Promise<Recorded | undefined> {
    await this.#travel(tape, frame - 1, task);
    await this.#travel(tape, frame, task, { ...focus, watched: this.#watched });
    return tape.game.frame === frame ? Recorded.of(tape.debug, focus.goal) : undefined;
  }

  async #travel(tape: Tape, frame: number, task: Task, focus?: Focus): Promise<void> {
    if (frame === tape.game.frame) return;
    this.#show(undefined);
    this.#travelling = true;
    try {
      tape.debug.setBreakpoints(breakpoints, focus !== undefined);
      if (focus) aim(tape.debug, focus);
      await tape.windTo(frame, task);
    } finally {
      this.#travelling = false;
      this.#arm();
    }
  }

  #show(stop: Stop | undefined, note = ''): void {
    this.stop = stop;
    this.note = note;
    if (session.state !== 'paused') this.#watched = [];
    this.emit('place', undefined);
    this.emit('change', undefined);
  }
}

export const debug = new Debugger();
