import type { Channel } from './channel';
import { LiveDocument } from './document';
import { Emitter } from './emitter';
import { difference, hashOf } from './splices';

/** A longer text is not sent back to be compared, since that would near the limit on a message. */
const MAX_BASE_CHARACTERS = 1 << 20;

/** Keeps the text files that a page has open in step with the server's. */
export class Documents extends Emitter<{ typed: LiveDocument; opened: undefined }> {
  readonly #holders = new Map<LiveDocument, number>();
  readonly #opening = new Map<number, { document: LiveDocument; hasBase: boolean }>();

  constructor(private readonly channel: Channel) {
    super();
    channel.on('lost', undefined, () => {
      this.#opening.clear();
      for (const document of this.#where((each) => each.state === 'current')) document.enter('behind');
    });
    channel.on('Opened', undefined, ({ handle, document: id, path, version, missed, changes }) => {
      const request = this.#opening.get(handle);
      if (!this.#opening.delete(handle) || !request) return;
      const { document, hasBase } = request;
      Object.assign(document, { id, path, version });
      if (missed) {
        document.replay(missed);
      } else {
        document.assumeSaved();
        document.receive(hasBase ? changes : difference(document.saved.toString(), changes[0]?.insert ?? ''));
      }
      document.enter('current');
      this.emit('opened', undefined);
    });
    channel.on('Failed', undefined, ({ handle, reason, message }) => {
      const document = this.#opening.get(handle)?.document;
      if (!this.#opening.delete(handle)) return;
      if (reason === 'NOT_SAVED') return channel.drop();
      document?.assumeSaved();
      document?.enter('missing', message);
      this.emit('opened', undefined);
    });
    channel.on('Edited', undefined, ({ document: id, version, changes, own }) => {
      for (const document of this.#where((each) => each.id === id && each.state === 'current')) {
        document.version = version;
        if (own && document.awaitsEcho) document.confirm(changes);
        else document.receive(changes);
      }
    });
    channel.on('Moved', undefined, ({ document: id, path }) => {
      for (const document of this.#where((each) => each.id === id)) {
        document.path = path;
        document.enter(document.state);
      }
    });
    channel.on('Gone', undefined, ({ document: id }) =>
      this.#where((each) => each.id === id).forEach((each) => each.enter('behind')),
    );
    channel.on('Listed', undefined, () => this.catchUp());
  }

  /** The document at a path, which is followed until the signal ends. */
  open(path: string, signal: AbortSignal): LiveDocument {
    const document = this.#where((each) => each.path === path)[0] ?? new LiveDocument(path);
    const release = this.hold(document);
    signal.addEventListener('abort', release);
    this.catchUp();
    return document;
  }

  /** Follows a document until the result is called. */
  hold(document: LiveDocument): () => void {
    const holders = this.#holders.get(document);
    this.#holders.set(document, (holders ?? 0) + 1);
    if (holders === undefined) document.on('change', undefined, ({ source }) => source && this.emit('typed', document));
    return () => {
      const left = (this.#holders.get(document) ?? 1) - 1;
      if (left > 0) return void this.#holders.set(document, left);
      this.#holders.delete(document);
      const isShared = this.#where((each) => each.id === document.id).length > 0 || this.#opening.size > 0;
      if (document.id && !isShared) this.channel.send({ type: 'Close', document: document.id });
    };
  }

  /** Asks for every document that is not current. One with changes on their way waits for the answer to those. */
  catchUp(): void {
    if (!this.channel.ready) return;
    const asked = new Set([...this.#opening.values()].map((request) => request.document));
    for (const document of this.#where((each) => each.state !== 'current' && !each.isInDoubt && !asked.has(each))) {
      const handle = this.channel.newHandle();
      const hasBase = document.saved.length <= MAX_BASE_CHARACTERS;
      this.#opening.set(handle, { document, hasBase });
      this.channel.send({
        type: 'Open',
        handle,
        path: document.path,
        document: document.id,
        base: hasBase ? document.expected.toString() : undefined,
        known: document.id ? { version: document.version, hash: hashOf(document.saved.toString()) } : undefined,
      });
    }
  }

  #where(test: (document: LiveDocument) => boolean): LiveDocument[] {
    return [...this.#holders.keys()].filter(test);
  }
}
