/**
 * The types of what `player.js` offers the IDE's debugger. These objects are the engine's own, so a method that is said
 * to give JSON gives it as a string. Steps count from 0 within their frame.
 */

/** A line, with its text and that of its neighbours, by which it can be found in an edited file. */
export interface Anchor {
  line: number;
  around: [before: string, own: string, after: string];
}

/** A line of a function, a class body or a module. */
export interface CodePlace extends Anchor {
  /** A `res://` path. */
  file: string;
  name: string;
  firstLine: number;
  lastLine: number;
}

export interface BreakpointFinder {
  /** Not zero at the number of each line of this text that has a breakpoint. */
  linesIn(file: string, source: string): Int8Array;
}

export interface FrameSummary {
  frame: number;
  /** False when only the failures are known. */
  traced: boolean;
  count: number;
  /** The steps that were kept run from this one up to, but not including, `end`. */
  from: number;
  end: number;
  /** The step that meets the goal of {@link ScriptDebugger.focus}, or else the first with a breakpoint; or -1. */
  found: number;
  lastBreakpoint: number;
  /** Uncaught exceptions. The step is -1 when no line of the project raised it. */
  failures: { step: number; message: string }[];
}

export interface Step {
  event: 'CALL' | 'LINE' | 'RETURN' | 'RAISE';
  depth: number;
  /** Innermost first. */
  calls: CodePlace[];
}

export interface Variable {
  id: string;
  name: string;
  text: string;
  type: string;
  opens: boolean;
}

/** Times are in milliseconds. */
export interface ProfiledFunction extends CodePlace {
  calls: number;
  own: number;
  total: number;
  lines: (Anchor & { runs: number; own: number })[];
}

export interface FrameRecord {
  /** JSON: a {@link FrameSummary}. */
  summary(): string;
  /** The nearest kept step past `step` that meets Java's `Goal`; or -1. */
  find(step: number, backward: boolean, depth: number, breakpoints: BreakpointFinder): number;
  /** JSON: a kept {@link Step}. */
  step(index: number): string;
  /**
   * JSON: {@link Variable}s, or null if they were not kept. A path's lines are the index of a call, `locals` or
   * `globals`, and then ids.
   */
  variables(index: number, path: string): string;
}

export interface ScriptDebugger {
  /** Scripts run at full speed unless `any`. */
  setBreakpoints(finder: BreakpointFinder, any: boolean): void;
  /** Has the next `focus` keep the values on a path, however far away they lie. */
  watch(path: string): void;
  /** Records the next frame from one step on, at least through another, and looks in all of it as `find` does. */
  focus(from: number, through: number, step: number, backward: boolean, depth: number): void;
  /** How many steps the frame in progress has taken, if it is traced. */
  steps(): number;
  /** Null unless the last frame was focused on, met a breakpoint or failed. */
  lastFrame(): FrameRecord | null;
  startProfile(): void;
  /** JSON: {@link ProfiledFunction}s. */
  profile(): string;
}

/** A replay with no picture, sound, console or saves. */
export interface Rerun {
  readonly debug: ScriptDebugger;
  readonly frame: number;
  /** Plays a frame, and tells whether there is another. */
  advance(): boolean;
}

export interface ReplayFile {
  frames(): number;
  /** The commit that it was recorded on, or empty. */
  commit(): string;
  /** False if it is known to have been recorded on other scripts, scenes, maps or settings. */
  fits(pack: Int8Array): boolean;
  /** The pack that it was recorded on, with the pictures, sounds and fonts of this one. */
  recordedGame(assets: Int8Array): Int8Array;
  /** The same input, without the edits that were made during the run. */
  forNewCode(): Int8Array;
  withOrigin(commit: string, pack: Int8Array): Int8Array;
}

/** Both throw an `Error` whose message can be shown. */
export interface ReplayTools {
  rerun(pack: Uint8Array, replay: Uint8Array): Rerun;
  read(replay: Uint8Array): ReplayFile;
}
