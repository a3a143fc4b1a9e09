import type { Client } from './client';
import type { Place } from './protocol';

const SEND_EVERY_MS = 80;
/** White text on each has a contrast of 4.5, and each shows on both themes' backgrounds. */
const COLORS = [
  '#c2417f',
  '#1a7f64',
  '#b85c00',
  '#7a55d6',
  '#0f76b8',
  '#c93c3c',
  '#667a14',
  '#a545b8',
  '#0e7f87',
  '#8a6a3f',
];

/** A tab in which someone else has this branch open. */
export interface Peer extends Place {
  id: number;
  account: string;
  name: string;
  color: string;
}

/** Who else is here and where, and where this page is. */
export class Presence {
  /** The one who moved last is last. */
  peers: Peer[] = [];
  #place: Place | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly client: Client,
    ownAccount: string,
    changed: () => void,
  ) {
    const replace = (id: number | undefined, ...arrivals: Peer[]) => {
      this.peers = [...this.peers.filter((peer) => id !== undefined && peer.id !== id), ...arrivals];
      changed();
    };
    const { channel } = client;
    channel.on('Peer', undefined, ({ id, account, name, seat, place }) => {
      if (account !== ownAccount) replace(id, { ...place, id, account, name, color: COLORS[seat % COLORS.length] });
    });
    channel.on('Left', undefined, ({ id }) => replace(id));
    channel.on('lost', undefined, () => replace(undefined));
    channel.on('Hello', undefined, () => this.#sendSoon());
    // A caret that arrived ahead of its typing has been pushed too far by it.
    channel.on('Saved', undefined, () => this.#sendSoon());
  }

  get line(): number {
    return this.#place?.line ?? 0;
  }

  moveTo(place: Place): void {
    if (JSON.stringify(place) === JSON.stringify(this.#place)) return;
    this.#place = place;
    this.#sendSoon();
  }

  #sendSoon(): void {
    if (this.#timer) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.#place) this.client.channel.send({ type: 'Locate', place: this.#place });
    }, SEND_EVERY_MS);
  }
}
