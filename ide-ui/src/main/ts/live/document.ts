import { ChangeSet, Text } from '@codemirror/state';
import { Emitter } from './emitter';
import type { Splice } from './protocol';

/** A document's unsaved typing, with the text that it was made against. */
export interface StoredDocument {
  id: string;
  path: string;
  saved: string;
  sent: Splice[] | null;
  unsent: Splice[];
}

interface DocumentEvents {
  /** `source` is whoever typed it in this page. */
  change: { changes: ChangeSet; source?: object };
  state: undefined;
}

export function toSplices(changes: ChangeSet): Splice[] {
  const splices: Splice[] = [];
  changes.iterChanges((from, to, _start, _end, insert) => splices.push({ from, to, insert: insert.toString() }), true);
  return splices;
}

/** One change that covers all that differs. */
export function difference(before: string, after: string): Splice[] {
  const most = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < most && before[head] === after[head]) head++;
  while (tail < most - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [{ from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) }];
}

/**
 * A text file in three layers: what the server has saved, the changes on their way to it, and those typed since.
 * Editors show all three, and other people's changes are slid in underneath.
 */
export class LiveDocument extends Emitter<DocumentEvents> {
  /** Only a `current` one is in step with the server. One that is `behind` can still be typed in. */
  state: 'loading' | 'current' | 'behind' | 'missing' = 'loading';
  /** Why it is missing. */
  trouble = '';
  id: string | undefined;
  version = 0;
  saved = Text.empty;
  text = Text.empty;
  #sent: ChangeSet | undefined;
  #unsent = ChangeSet.empty(0);

  constructor(public path: string) {
    super();
  }

  static restore(stored: StoredDocument): LiveDocument {
    const document = new LiveDocument(stored.path);
    document.id = stored.id;
    document.state = 'behind';
    document.saved = Text.of(stored.saved.split('\n'));
    document.#sent = stored.sent ? ChangeSet.of(stored.sent, document.saved.length) : undefined;
    const sentText = document.#sent?.apply(document.saved) ?? document.saved;
    document.#unsent = ChangeSet.of(stored.unsent, sentText.length);
    document.text = document.#unsent.apply(sentText);
    return document;
  }

  store(): StoredDocument {
    const sent = this.#sent ? toSplices(this.#sent) : null;
    return { id: this.id ?? '', path: this.path, saved: this.saved.toString(), sent, unsent: toSplices(this.#unsent) };
  }

  get hasUnsent(): boolean {
    return !this.#unsent.empty;
  }

  get awaitsEcho(): boolean {
    return this.#sent !== undefined;
  }

  enter(state: LiveDocument['state'], trouble = ''): void {
    this.state = state;
    this.trouble = trouble;
    this.emit('state', undefined);
  }

  /** Takes changes to {@link text} that were made in this page. */
  type(changes: ChangeSet, source: object): void {
    this.#unsent = this.#unsent.compose(changes);
    this.text = changes.apply(this.text);
    this.emit('change', { changes, source });
  }

  /** Gives what was typed, to be sent. One of `confirm`, `assumeSaved` and `recall` must follow. */
  takeUnsent(): Splice[] {
    this.#sent = this.#unsent;
    this.#unsent = ChangeSet.empty(this.text.length);
    return toSplices(this.#sent);
  }

  /** Takes someone else's changes to {@link saved}. */
  receive(splices: Splice[]): void {
    let theirs = ChangeSet.of(splices, this.saved.length);
    this.saved = theirs.apply(this.saved);
    if (this.#sent) [this.#sent, theirs] = [this.#sent.map(theirs), theirs.map(this.#sent, true)];
    this.#slideUnder(theirs);
  }

  /** Takes what the server made of the changes that were sent. Where it placed them otherwise than we did, it is right. */
  confirm(splices: Splice[]): void {
    const expected = this.#sent?.apply(this.saved) ?? this.saved;
    this.saved = ChangeSet.of(splices, this.saved.length).apply(this.saved);
    this.#sent = undefined;
    if (!expected.eq(this.saved))
      this.#slideUnder(ChangeSet.of(difference(expected.toString(), this.saved.toString()), expected.length));
  }

  /** What was sent has been saved, but how is not known. The server's next account of the file mends any difference. */
  assumeSaved(): void {
    this.saved = this.#sent?.apply(this.saved) ?? this.saved;
    this.#sent = undefined;
  }

  /** What was sent has not been saved, and is to be sent again. */
  recall(): void {
    this.#unsent = this.#sent?.compose(this.#unsent) ?? this.#unsent;
    this.#sent = undefined;
  }

  /** Takes back all that is unsent. */
  discard(): void {
    const changes = this.#unsent.invert(this.saved);
    this.#unsent = ChangeSet.empty(this.saved.length);
    this.text = this.saved;
    this.emit('change', { changes });
  }

  #slideUnder(theirs: ChangeSet): void {
    const changes = theirs.map(this.#unsent, true);
    this.#unsent = this.#unsent.map(theirs);
    this.text = changes.apply(this.text);
    if (!changes.empty) this.emit('change', { changes });
  }
}
