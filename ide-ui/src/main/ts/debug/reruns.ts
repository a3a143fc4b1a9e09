/** Questions that are answered by playing the run again, unseen, while the game on the screen stays as it is. */
import type { ProfiledFunction, Rerun } from '../../../../../engine-web/src/main/ts/debug-api';
import { loadPlayer } from '../play/player';
import type { Tape, Task } from '../play/tape';
import { text } from '../widgets/messages';
import { breakpoints } from './breakpoints';
import { aim, ANY, type Focus, type Goal, Recorded } from './record';

const SLICE_MILLISECONDS = 40;

async function begin(tape: Tape): Promise<Rerun> {
  return (await (await loadPlayer()).loadReplayTools(tape.game.target)).rerun(tape.pack, tape.log());
}

async function playTo(rerun: Rerun, frame: number, task: Task, playOne = () => rerun.advance()): Promise<void> {
  let deadline = performance.now() + SLICE_MILLISECONDS;
  while (rerun.frame < frame && playOne()) {
    if (performance.now() < deadline) continue;
    await task.pause(rerun.frame, frame);
    deadline = performance.now() + SLICE_MILLISECONDS;
  }
}

export async function recordAgain(tape: Tape, frame: number, focus: Focus, task: Task): Promise<Recorded> {
  const rerun = await begin(tape);
  await playTo(rerun, frame - 1, task);
  rerun.debug.setBreakpoints(breakpoints, true);
  aim(rerun.debug, focus);
  rerun.advance();
  const record = Recorded.of(rerun.debug, focus.goal);
  if (record?.summary.frame !== frame) throw new Error(text('debug.diverged'));
  return record;
}

/** The last frame, up to this one, in which a move backward would end, and the step there. */
export async function lastFrameFor(
  tape: Tape,
  frame: number,
  goal: Goal,
  atFailures: boolean,
  task: Task,
): Promise<{ frame: number; step: number } | undefined> {
  const rerun = await begin(tape);
  let last: { frame: number; step: number } | undefined;
  rerun.debug.setBreakpoints(breakpoints, true);
  await playTo(rerun, frame, task, () => {
    aim(rerun.debug, { from: ANY, through: 0, goal });
    const more = rerun.advance();
    const { found = -1, failures = [] } = Recorded.of(rerun.debug)?.summary ?? {};
    const step = Math.max(found, ...(atFailures ? failures : []).map((failure) => failure.step));
    if (step >= 0) last = { frame: rerun.frame, step };
    return more;
  });
  return last;
}

/** Measures the frames after `from`, up to and including `to`. */
export async function profile(tape: Tape, from: number, to: number, task: Task): Promise<ProfiledFunction[]> {
  const rerun = await begin(tape);
  const whole = { ...task, pause: (done: number) => task.pause(done, to) };
  await playTo(rerun, from, whole);
  rerun.debug.startProfile();
  await playTo(rerun, to, whole);
  return (JSON.parse(rerun.debug.profile()) as ProfiledFunction[]).filter(({ lines }) => lines.length);
}
