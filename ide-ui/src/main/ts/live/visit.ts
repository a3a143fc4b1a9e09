import { text } from '../widgets/messages';
import { Client, socketPath } from './client';
import { deliverLeftovers, dial } from './courier';
import type { Emitter } from './emitter';
import { type Peer, Presence } from './presence';
import type { Address, Cursor, Mark, Question } from './protocol';
import { randomName, Shelf } from './shelf';

/** `failing` means that the server answers but cannot write. */
export type LinkState = 'saved' | 'saving' | 'failing' | 'offline';

export interface LinkEvents {
  state: LinkState;
  refused: string;
  ended: string;
  peers: Peer[];
  marks: Mark[];
}

/** This page's stay in one branch: its client, stored outbox and presence. */
export class Visit {
  readonly client: Client;
  readonly presence: Presence;
  marks: Mark[] = [];
  /** Why the server will not have us, if so. */
  barred: 'signedOut' | 'ended' | undefined;
  #everLost = false;
  readonly #shelf: Shelf;
  readonly #open = new AbortController();

  constructor(
    readonly address: Address,
    public canEdit: boolean,
    private readonly events: Emitter<LinkEvents>,
  ) {
    const name = randomName();
    const { signal } = this.#open;
    this.#shelf = new Shelf(address, name);
    this.client = new Client(() => dial(socketPath(address, name)));
    this.presence = new Presence(this.client, address.account, () => events.emit('peers', this.presence.peers));
    this.#followServer(signal);
    this.#followOutbox(signal);
    this.#followBrowser(signal);
  }

  get state(): LinkState {
    const { channel, outbox } = this.client;
    if (!channel.ready && (this.#everLost || this.barred)) return 'offline';
    return outbox.trouble ? 'failing' : outbox.isEmpty ? 'saved' : 'saving';
  }

  /** Resolves to nothing if there is no answer, and rejects with the server's reason for refusing. */
  ask<Result>(question: Question, cursor: Cursor, argument = ''): Promise<Result | undefined> {
    const { channel } = this.client;
    if (!channel.ready) return Promise.resolve(undefined);
    const handle = channel.newHandle();
    const waiting = new AbortController();
    channel.send({ type: 'Ask', handle, question, cursor, argument });
    return new Promise<Result | undefined>((resolve, reject) => {
      channel.on(
        'Answer',
        waiting.signal,
        (answer) => answer.handle === handle && resolve((answer.result ?? undefined) as Result),
      );
      channel.on(
        'Failed',
        waiting.signal,
        (failure) => failure.handle === handle && reject(new Error(failure.message)),
      );
      channel.on('lost', waiting.signal, () => resolve(undefined));
    }).finally(() => waiting.abort());
  }

  /** What is unsent stays on the shelf, for a courier. */
  close(): void {
    if (this.#open.signal.aborted) return;
    this.#open.abort();
    this.client.channel.close();
    if (!this.#shelf.isTaken) this.#shelf.put(this.client.outbox, true);
  }

  #report(): void {
    this.events.emit('state', this.state);
  }

  #followServer(signal: AbortSignal): void {
    const { channel } = this.client;
    channel.on('Hello', signal, ({ canEdit }) => {
      this.canEdit = canEdit;
      this.barred = undefined;
      this.#report();
      void deliverLeftovers(this.address.account, (refusal) => this.events.emit('refused', refusal));
    });
    channel.on('lost', signal, () => {
      this.#everLost = true;
      this.#report();
    });
    channel.on('Marks', signal, ({ marks }) => this.events.emit('marks', (this.marks = marks)));
    channel.on('SignedOut', signal, () => (this.barred = 'signedOut'));
    channel.on('Ended', signal, ({ message }) => {
      this.barred = 'ended';
      this.canEdit = false;
      channel.close();
      this.#report();
      this.events.emit('ended', message);
    });
  }

  #followOutbox(signal: AbortSignal): void {
    const { outbox } = this.client;
    outbox.on('change', signal, () => {
      if (this.#reloadIfTaken()) return;
      this.#shelf.put(outbox);
      this.#report();
    });
    outbox.on('refused', signal, (message) => this.events.emit('refused', message));
    outbox.on('tooLarge', signal, () => this.events.emit('refused', text('link.tooLarge')));
    outbox.on('rescued', signal, (path) => this.events.emit('refused', text('link.rescued', path)));
    outbox.on('overtaken', signal, () => this.#reload());
  }

  #followBrowser(signal: AbortSignal): void {
    const { channel, outbox } = this.client;
    addEventListener('online', () => channel.connect(), { signal });
    addEventListener('offline', () => channel.drop(), { signal });
    addEventListener('storage', () => this.#reloadIfTaken(), { signal });
    addEventListener('focus', () => this.#reloadIfTaken(), { signal });
    addEventListener('beforeunload', (event) => this.#shelf.failed && !outbox.isEmpty && event.preventDefault(), {
      signal,
    });
    addEventListener('pagehide', () => this.close(), { signal });
  }

  /** A tab that the browser froze looks closed to the others, and one of them sends its edits. */
  #reloadIfTaken(): boolean {
    if (this.#shelf.isTaken) this.#reload();
    return this.#open.signal.aborted;
  }

  #reload(): void {
    this.#open.abort();
    this.client.channel.close();
    location.reload();
  }
}

// The back button can bring back a page whose visit ended when it was hidden.
addEventListener('pageshow', (event) => event.persisted && location.reload());
