import type { PlayerModule } from '../../../../../engine-web/src/main/ts/api';

/** The engine's host script, which the server offers apart from the IDE's. */
export function loadPlayer(): Promise<PlayerModule> {
  return import(new URL('engine/player.js', document.baseURI).href) as Promise<PlayerModule>;
}

export function reasonOf(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}
