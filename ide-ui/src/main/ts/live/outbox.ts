import type { Channel } from './channel';
import { LiveDocument, type StoredDocument } from './document';
import type { Documents } from './documents';
import { Emitter } from './emitter';
import { type Edit, MAX_MESSAGE_CHARACTERS, type Reason } from './protocol';

const RETRY_MS = 2000;

/** All that has not been acknowledged. With `flying`, the first item was sent under `sequence`. */
export interface StoredOutbox {
  sequence: number;
  flying: boolean;
  /** A number stands for the typing in that one of the `documents`. */
  items: (Edit | number)[];
  documents: StoredDocument[];
}

interface Item {
  content: Edit | LiveDocument;
  done: ((saved: boolean) => void)[];
}

interface OutboxEvents {
  /** Comes before anything new is sent, so that a listener can store the outbox first. */
  change: undefined;
  refused: string;
  tooLarge: undefined;
  /** Text whose file was deleted is being kept beside this path. */
  rescued: string;
  /** Another tab has been sending this outbox, so this one must stop. */
  overtaken: undefined;
}

/**
 * Sends edits in order, each until it is answered. Only one is on its way at a time, so after a lost connection the
 * server's last sequence number says exactly what was saved.
 */
export class Outbox extends Emitter<OutboxEvents> {
  /** Why the server is not saving, while that lasts. */
  trouble = '';
  /** The branch's revision when the last edit was saved. */
  revision = 0;
  #items: Item[] = [];
  #sequence = 0;
  #flying = false;
  /** The first item, if it has been saved but has yet to learn where its typing ended up. */
  #unechoed: LiveDocument | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly channel: Channel,
    private readonly documents: Documents,
    stored?: StoredOutbox,
  ) {
    super();
    if (stored) this.#restore(stored);
    channel.on('Hello', undefined, ({ applied }) => this.#resume(applied));
    channel.on('Saved', undefined, ({ sequence, revision }) => {
      if (!this.#awaits(sequence)) return;
      this.revision = revision;
      this.#saved();
    });
    channel.on(
      'Refused',
      undefined,
      ({ sequence, reason, message }) => this.#awaits(sequence) && this.#refused(reason, message),
    );
    documents.on('opened', undefined, () => (this.#unechoed?.awaitsEcho === false ? this.#saved() : this.#advance()));
    documents.on('typed', undefined, (document) => {
      if (!this.#items.slice(this.#flying ? 1 : 0).some((item) => item.content === document)) this.#queue(document);
      this.#advance();
    });
  }

  get isEmpty(): boolean {
    return this.#items.length === 0;
  }

  /** Resolves to whether the edit was saved. */
  submit(edit: Edit): Promise<boolean> {
    return new Promise((resolve) => {
      this.#items.push({ content: edit, done: [resolve] });
      this.#advance();
    });
  }

  /** Resolves once all that has been submitted or typed so far is answered. */
  settled(): Promise<void> {
    const last = this.#items.at(-1);
    return new Promise((resolve) => (last ? last.done.push(() => resolve()) : resolve()));
  }

  store(): StoredOutbox {
    const contents = this.#items.map((item) => item.content);
    const documents = [...new Set(contents.filter((content) => content instanceof LiveDocument))];
    return {
      sequence: this.#sequence,
      flying: this.#flying,
      items: contents.map((content) => (content instanceof LiveDocument ? documents.indexOf(content) : content)),
      documents: documents.map((document) => document.store()),
    };
  }

  #restore(stored: StoredOutbox): void {
    const documents = stored.documents.map((document) => LiveDocument.restore(document));
    this.#sequence = stored.sequence;
    this.#flying = stored.flying;
    for (const item of stored.items) {
      if (typeof item === 'number') this.#queue(documents[item]);
      else this.#items.push({ content: item, done: [] });
    }
  }

  #queue(document: LiveDocument): void {
    this.#items.push({ content: document, done: [this.documents.hold(document)] });
  }

  #awaits(sequence: number): boolean {
    return this.#flying && sequence === this.#sequence;
  }

  #resume(applied: number): void {
    if (applied > this.#sequence) return this.emit('overtaken', undefined);
    if (this.#flying && applied === this.#sequence) this.#saved();
    else if (this.#flying) this.#recall();
    this.documents.catchUp();
    this.#advance();
  }

  #saved(): void {
    const { content } = this.#items[0];
    this.trouble = '';
    this.#unechoed = content instanceof LiveDocument && content.awaitsEcho ? content : undefined;
    if (this.#unechoed) {
      this.#unechoed.acknowledge();
      return this.documents.catchUp();
    }
    this.#finish(true);
    this.#advance();
  }

  #recall(): void {
    const { content } = this.#items[0];
    if (content instanceof LiveDocument) content.recall();
    this.#flying = false;
  }

  #refused(reason: Reason, message: string): void {
    const { content } = this.#items[0];
    this.#recall();
    this.trouble = reason === 'NOT_SAVED' ? message : '';
    if (reason === 'NOT_SAVED') {
      this.#retry = setTimeout(() => {
        this.#retry = undefined;
        this.#advance();
      }, RETRY_MS);
    } else if (content instanceof LiveDocument && (reason === 'STALE' || reason === 'NOT_FOUND')) {
      content.enter('behind');
    } else {
      if (content instanceof LiveDocument) content.discard();
      this.#finish(false);
      this.emit('refused', message);
    }
    this.documents.catchUp();
    this.#advance();
  }

  #finish(saved: boolean): void {
    this.#flying = false;
    this.#items.shift()?.done.forEach((done) => done(saved));
  }

  #advance(): void {
    const edit = this.channel.ready && !this.#flying && !this.#retry ? this.#next() : undefined;
    if (edit) {
      this.#flying = true;
      this.#sequence++;
    }
    this.emit('change', undefined);
    if (edit) this.channel.send({ type: 'Submit', sequence: this.#sequence, edit });
  }

  /** The first item as an edit, or nothing if there is none or its document has yet to catch up. */
  #next(): Edit | undefined {
    for (let item = this.#items.at(0); item; item = this.#items.at(0)) {
      const { content } = item;
      let edit: Edit;
      if (!(content instanceof LiveDocument)) {
        edit = content;
      } else if (!content.hasUnsent) {
        this.#finish(true);
        continue;
      } else if (content.state === 'missing') {
        edit = item.content = { kind: 'Rescue', path: content.path, text: content.text.toString() };
        content.discard();
        this.emit('rescued', content.path);
      } else if (content.state === 'current' && content.id) {
        edit = { kind: 'Typing', document: content.id, version: content.version, changes: content.takeUnsent() };
      } else {
        return undefined;
      }
      if (JSON.stringify(edit).length < MAX_MESSAGE_CHARACTERS - 100) return edit;
      this.#recall();
      if (content instanceof LiveDocument) content.discard();
      this.#finish(false);
      this.emit('tooLarge', undefined);
    }
    return undefined;
  }
}
