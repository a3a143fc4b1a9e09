/** What the IDE does with replays besides playing them. A game's own page leaves this out. */
import type { ReplayTools } from './debug-api.ts';
import { type Engine, signed } from './engine.ts';

export function replayTools(engine: Engine): ReplayTools {
  let refusal = '';
  const host = { refuse: (message: string) => (refusal = message), now: () => performance.now() };
  const accepted = <T>(result: T | null): T => {
    if (result === null) throw new Error(refusal);
    return result;
  };
  return {
    read: (replay) => accepted(engine.readReplay(host, signed(replay))),
    rerun(pack, replay) {
      const session = accepted(engine.openRerun(host, signed(pack), signed(replay)));
      return {
        debug: session.debug(),
        get frame() {
          return session.frames();
        },
        advance() {
          let more = session.advance(0);
          while (session.isWaiting()) more = session.advance(0);
          return more;
        },
      };
    },
  };
}
