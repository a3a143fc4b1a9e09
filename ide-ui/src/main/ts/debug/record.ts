import type {
  FrameRecord,
  FrameSummary,
  ScriptDebugger,
  Step,
  Variable,
} from '../../../../../engine-web/src/main/ts/debug-api';
import { breakpoints } from './breakpoints';

/** Java's largest int: as a depth it admits every step, and as a step it is the end of any frame. */
export const ANY = 2 ** 31 - 1;

/** As the engine's `FrameRecord.MAX_STEPS`. */
export const KEPT_STEPS = 1000;

/** As a goal's depth: the first line of a call that the engine made. */
export const NEXT_HOOK = -1;

/** A move from a step to the nearest that has a breakpoint, or is at most `depth` calls deep. */
export interface Goal {
  step: number;
  backward: boolean;
  depth: number;
}

export const FIRST_BREAKPOINT: Goal = { step: -1, backward: false, depth: 0 };
export const FIRST_STEP: Goal = { step: -1, backward: false, depth: ANY };

/** What to record of a frame. */
export interface Focus {
  from: number;
  through: number;
  goal: Goal;
  watched?: Iterable<string>;
}

export function around(step: number, goal = FIRST_BREAKPOINT): Focus {
  return { from: Math.max(0, step - KEPT_STEPS / 2), through: step, goal };
}

/** Has a game record its next frame. */
export function aim(debug: ScriptDebugger, { from, through, goal, watched = [] }: Focus): void {
  for (const path of watched) debug.watch(path);
  debug.focus(from, through, goal.step, goal.backward, goal.depth);
}

/** The steps of one frame, of which a stretch was kept. */
export class Recorded {
  readonly summary: FrameSummary;
  readonly #version = breakpoints.version;

  private constructor(
    private readonly record: FrameRecord,
    private readonly goal: Goal,
  ) {
    this.summary = JSON.parse(record.summary()) as FrameSummary;
  }

  /** The frame that a game has just played, if there is a record of it. */
  static of(debug: ScriptDebugger, goal = FIRST_BREAKPOINT): Recorded | undefined {
    const record = debug.lastFrame();
    return record ? new Recorded(record, goal) : undefined;
  }

  keeps(index: number): boolean {
    return index >= this.summary.from && index < this.summary.end;
  }

  step(index: number): Step {
    return JSON.parse(this.record.step(index)) as Step;
  }

  /** Null if they were not kept. */
  variables(index: number, path: string): Variable[] | null {
    return JSON.parse(this.record.variables(index, path)) as Variable[] | null;
  }

  failureAt(index: number): string | undefined {
    return this.summary.failures.find(({ step }) => step === index)?.message;
  }

  /**
   * Where a move ends in this frame, if it does. An uncaught exception ends it too, if `atFailures`.
   *
   * @param again records the same frame anew, for what this record lacks
   */
  async follow(
    goal: Goal,
    atFailures: boolean,
    again: (focus: Focus) => Promise<Recorded>,
  ): Promise<{ record: Recorded; index: number } | undefined> {
    if (!this.summary.traced) return (await again(around(0, goal))).follow(goal, atFailures, again);
    const failures = (atFailures ? this.summary.failures : [])
      .map(({ step }) => step)
      .filter((step) => step >= 0 && (goal.backward ? step < goal.step : step > goal.step));
    const nearest = (found: number) =>
      (goal.backward ? Math.max : Math.min)(...failures, ...(found < 0 ? [] : [found]));
    const found = this.#find(goal);
    if (found === undefined && !this.keeps(nearest(-1))) {
      const focus = around(Math.min(goal.step, this.summary.count), goal);
      return (await again(focus)).follow(goal, atFailures, again);
    }
    const index = nearest(found ?? -1);
    if (!Number.isFinite(index)) return undefined;
    return { record: this.keeps(index) ? this : await again(around(index)), index };
  }

  /** The step that meets a goal, -1 if none does, and undefined if one that was not kept may. */
  #find(goal: Goal): number | undefined {
    const { from, end, count, found, lastBreakpoint } = this.summary;
    if (goal === this.goal) return found;
    if (goal.backward ? Math.min(goal.step, count) > end : goal.step < from - 1) return undefined;
    const kept = this.record.find(goal.step, goal.backward, goal.depth, breakpoints);
    if (kept >= 0 || (goal.backward ? from === 0 : end === count)) return kept;
    const noneAhead = !goal.backward && this.#version === breakpoints.version && lastBreakpoint <= goal.step;
    return goal.depth === 0 && (noneAhead || !breakpoints.count) ? -1 : undefined;
  }
}
