import { Client, socketPath } from './client';
import { discard, Shelf, type Shelved, shelvedFor, thisPage } from './shelf';

const ROLL_CALL_MS = 1500;
/** Edits for a project that the person can no longer open are kept this long, in case they are let back in. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

/** Lets the tabs of this browser ask which of them are alive, and tell each other of a sign-out. */
export const tabs = new BroadcastChannel('pitelier.tabs');
tabs.addEventListener('message', ({ data }) => data === 'roll-call' && tabs.postMessage({ present: thisPage }));

const deliveries = new Map<string, Promise<void>>();

export function dial(path: string): WebSocket {
  return new WebSocket(new URL(path, document.baseURI).href.replace(/^http/, 'ws'));
}

async function livePages(): Promise<Set<string>> {
  const pages = new Set([thisPage]);
  const listening = AbortSignal.timeout(ROLL_CALL_MS);
  tabs.addEventListener('message', ({ data }) => pages.add((data as { present?: string }).present ?? thisPage), {
    signal: listening,
  });
  tabs.postMessage('roll-call');
  await new Promise((resolve) => listening.addEventListener('abort', resolve));
  return pages;
}

function deliver(shelved: Shelved, notify: (refusal: string) => void): Promise<void> {
  const { channel, outbox } = new Client(() => dial(socketPath(shelved.address, shelved.client, true)), shelved.outbox);
  const shelf = new Shelf(shelved.address, shelved.client, shelved.storedAt);
  shelf.put(outbox);
  return new Promise((resolve) => {
    const stop = () => {
      channel.close();
      resolve();
    };
    outbox.on('change', undefined, () => {
      if (shelf.isTaken) return stop();
      shelf.put(outbox);
      if (outbox.isEmpty) stop();
    });
    outbox.on('refused', undefined, notify);
    outbox.on('overtaken', undefined, () => {
      if (!shelf.isTaken) discard(shelved.client);
      stop();
    });
    channel.on('SignedOut', undefined, stop);
    channel.on('Ended', undefined, () => {
      if (Date.now() - shelved.storedAt > KEPT_MS) discard(shelved.client);
      stop();
    });
  });
}

/** Sends what this person's closed tabs left unsent, in any project. Resolves when there is no more to do. */
export async function deliverLeftovers(account: string, notify: (refusal: string) => void): Promise<void> {
  const start = (isAlive: (keeper: string) => boolean) => {
    for (const shelved of shelvedFor(account)) {
      if (!deliveries.has(shelved.client) && !isAlive(shelved.keeper)) {
        deliveries.set(
          shelved.client,
          deliver(shelved, notify).finally(() => deliveries.delete(shelved.client)),
        );
      }
    }
  };
  start((keeper) => keeper !== '');
  // A tab that crashed could not say that it was closing.
  const silent = new Set(shelvedFor(account).map((shelved) => shelved.keeper));
  silent.delete(thisPage);
  if (silent.size > 0) {
    const pages = await livePages();
    start((keeper) => pages.has(keeper) || !silent.has(keeper));
  }
  await Promise.all(deliveries.values());
}
