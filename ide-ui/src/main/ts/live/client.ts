import { Channel, type Socket } from './channel';
import { Documents } from './documents';
import { Outbox, type StoredOutbox } from './outbox';
import type { Address } from './protocol';

/** The path and query of a client's socket. A courier only delivers a closed tab's outbox, and is not shown as present. */
export function socketPath({ account, project, branch }: Address, client: string, courier = false): string {
  return `api/live?${new URLSearchParams({ account, project, branch, client, ...(courier && { courier: '' }) })}`;
}

/** One client of the protocol. It needs no page, so simulations and benchmarks run this same code. */
export class Client {
  readonly channel: Channel;
  readonly documents: Documents;
  readonly outbox: Outbox;

  constructor(dial: () => Socket, stored?: StoredOutbox) {
    this.channel = new Channel(dial);
    this.documents = new Documents(this.channel);
    this.outbox = new Outbox(this.channel, this.documents, stored);
  }
}
