import { ChangeSet, Text } from '@codemirror/state';
import { Emitter } from './emitter';
import type { Missed, Splice } from './protocol';
import { cross, difference, toSplices } from './splices';

/** A document's unsaved typing, with the text that it was made against. */
export interface StoredDocument {
  id: string;
  path: string;
  version?: number;
  saved: string;
  sent: Splice[] | null;
  unsent: Splice[];
}

interface DocumentEvents {
  /** `source` is whoever typed it in this page. */
  change: { changes: ChangeSet; source?: object };
  state: undefined;
}

function apply(splices: Splice[] | undefined, text: Text): Text {
  return splices ? ChangeSet.of(splices, text.length).apply(text) : text;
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
  /** Exactly as the server holds them: joining two that touch could change where it puts them. */
  #sent: Splice[] | undefined;
  #sentIsSaved = false;
  #unsent = ChangeSet.empty(0);

  constructor(public path: string) {
    super();
  }

  static restore(stored: StoredDocument): LiveDocument {
    const document = new LiveDocument(stored.path);
    document.id = stored.id;
    document.version = stored.version ?? 0;
    document.state = 'behind';
    document.saved = Text.of(stored.saved.split('\n'));
    document.#sent = stored.sent ?? undefined;
    const sentText = document.expected;
    document.#unsent = ChangeSet.of(stored.unsent, sentText.length);
    document.text = document.#unsent.apply(sentText);
    return document;
  }

  store(): StoredDocument {
    const { id = '', path, version } = this;
    return {
      id,
      path,
      version,
      saved: this.saved.toString(),
      sent: this.#sent ?? null,
      unsent: toSplices(this.#unsent),
    };
  }

  get hasUnsent(): boolean {
    return !this.#unsent.empty;
  }

  get awaitsEcho(): boolean {
    return this.#sent !== undefined;
  }

  /** Whether it is not known yet if what was sent has been saved. */
  get isInDoubt(): boolean {
    return this.awaitsEcho && !this.#sentIsSaved;
  }

  /** The saved text with what was sent. */
  get expected(): Text {
    return apply(this.#sent, this.saved);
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

  /** Gives what was typed, to be sent. One of `confirm`, `acknowledge` and `recall` must follow. */
  takeUnsent(): Splice[] {
    this.#sent = toSplices(this.#unsent);
    this.#sentIsSaved = false;
    this.#unsent = ChangeSet.empty(this.text.length);
    return this.#sent;
  }

  /** Takes someone else's changes to {@link saved}. */
  receive(splices: Splice[]): void {
    let theirs = splices;
    this.saved = apply(theirs, this.saved);
    if (this.#sent) [this.#sent, theirs] = cross(this.#sent, theirs);
    this.#slideUnder(theirs);
  }

  /** Takes what the server made of the changes that were sent. Should it differ from what we foresaw, it is right. */
  confirm(splices: Splice[]): void {
    const { expected } = this;
    this.saved = apply(splices, this.saved);
    this.#sent = undefined;
    if (!expected.eq(this.saved)) this.#slideUnder(difference(expected.toString(), this.saved.toString()));
  }

  /** What was sent has been saved, but its echo was missed. One of `replay` and `assumeSaved` must follow. */
  acknowledge(): void {
    this.#sentIsSaved = true;
    this.enter('behind');
  }

  /** Takes every change since {@link version}. Nothing more is sent while an echo is awaited, so it is our last. */
  replay(missed: Missed[]): void {
    const echo = this.awaitsEcho ? missed.map(({ own }) => own).lastIndexOf(true) : -1;
    missed.forEach(({ changes }, index) => (index === echo ? this.confirm(changes) : this.receive(changes)));
    if (this.awaitsEcho) this.confirm([]);
  }

  /** For when the server can no longer tell how it saved what was sent. Its account of the file mends any difference. */
  assumeSaved(): void {
    this.saved = this.expected;
    this.#sent = undefined;
  }

  /** What was sent has not been saved, and is to be sent again. */
  recall(): void {
    if (this.#sent) this.#unsent = ChangeSet.of(this.#sent, this.saved.length).compose(this.#unsent);
    this.#sent = undefined;
  }

  /** Takes back all that is unsent. */
  discard(): void {
    const changes = this.#unsent.invert(this.saved);
    this.#unsent = ChangeSet.empty(this.saved.length);
    this.text = this.saved;
    this.emit('change', { changes });
  }

  #slideUnder(theirs: Splice[]): void {
    const [unsent, shown] = cross(toSplices(this.#unsent), theirs);
    const changes = ChangeSet.of(shown, this.text.length);
    this.#unsent = ChangeSet.of(unsent, ChangeSet.of(theirs, this.#unsent.length).newLength);
    this.text = changes.apply(this.text);
    if (!changes.empty) this.emit('change', { changes });
  }
}
