import type { Outbox, StoredOutbox } from './outbox';
import type { Address } from './protocol';

const PREFIX = 'pitelier.outbox.1:';

/** An outbox in the browser's storage. */
export interface Shelved {
  address: Address;
  client: string;
  /** The page that is sending it, or empty once that has closed. */
  keeper: string;
  storedAt: number;
  outbox: StoredOutbox;
}

export function randomName(): string {
  return [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Names this page among the tabs of the browser. */
export const thisPage = randomName();

function read(key: string): Shelved | undefined {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? 'null') as Shelved | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function shelvedFor(account: string): Shelved[] {
  try {
    const all = Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? (read(key) ?? []) : []));
    return all.filter((each) => each.address.account === account).sort((a, b) => a.storedAt - b.storedAt);
  } catch {
    return [];
  }
}

export function discard(client: string): void {
  localStorage.removeItem(PREFIX + client);
}

/** One outbox's place in `localStorage`, which is written before the call returns, and so outlives a tab closed at once. */
export class Shelf {
  /** Whether the last attempt to store failed, as when storage is full or forbidden. */
  failed = false;
  #stored = false;

  constructor(
    private readonly address: Address,
    private readonly client: string,
    private readonly since?: number,
  ) {}

  /** Whether another tab has taken this page for closed, and the outbox with it. */
  get isTaken(): boolean {
    return this.#stored && read(PREFIX + this.client)?.keeper !== thisPage;
  }

  /** With `leaving`, any page may take it over. */
  put(outbox: Outbox, leaving = false): void {
    try {
      if (outbox.isEmpty) {
        if (this.#stored) discard(this.client);
      } else {
        const shelved: Shelved = {
          address: this.address,
          client: this.client,
          keeper: leaving ? '' : thisPage,
          storedAt: this.since ?? Date.now(),
          outbox: outbox.store(),
        };
        localStorage.setItem(PREFIX + this.client, JSON.stringify(shelved));
      }
      this.#stored = !outbox.isEmpty;
      this.failed = false;
    } catch {
      this.failed = true;
    }
  }
}
