import { deliverLeftovers } from './courier';
import { Emitter } from './emitter';
import type { Peer } from './presence';
import { followPreview, type Preview, type PreviewOptions } from './previews';
import { type Address, type Edit, type Place, plainPath } from './protocol';
import { type LinkEvents, type LinkState, Visit } from './visit';

export type { LinkState, Peer, Preview, PreviewOptions };

type Value = boolean | number | string | readonly Value[];

function toToml(value: Value): string {
  return Array.isArray(value) ? `[${value.map(toToml).join(', ')}]` : JSON.stringify(value);
}

/**
 * The page's way to its project. Edits go through a stored outbox: each resolves once it is on the server's disk, or to
 * false if it was refused, which the person is told. Paths may start with `res://` or not.
 */
class Link extends Emitter<LinkEvents> {
  #visit: Visit | undefined;
  #waiting: ((visit: Visit) => void)[] = [];

  get state(): LinkState {
    return this.#visit?.state ?? 'saved';
  }

  /** The line of this person's caret, or 0 outside a code editor. */
  get line(): number {
    return this.#visit?.presence.line ?? 0;
  }

  /** A pack of this revision has all of this page's saved edits in it. */
  get savedRevision(): number {
    return this.#visit?.client.outbox.revision ?? 0;
  }

  get peers(): Peer[] {
    return this.#visit?.presence.peers ?? [];
  }

  /** For `<pitelier-link>`, which opens the visit that everything else here uses. */
  enter(address: Address, canEdit: boolean): Visit {
    this.leave(this.#visit);
    const visit = (this.#visit = new Visit(address, canEdit, this));
    this.#waiting.splice(0).forEach((resolve) => resolve(visit));
    return visit;
  }

  leave(visit: Visit | undefined): void {
    if (!visit || visit !== this.#visit) return;
    this.#visit = undefined;
    visit.close();
    void deliverLeftovers(visit.address.account, (refusal) => this.emit('refused', refusal));
  }

  async visit(): Promise<Visit> {
    // When a view replaces another, its elements may be connected before its link is.
    await Promise.resolve();
    return this.#visit ?? new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** `edit` is the JSON of a `SceneEdit`. Edits in a row with the same `gesture` are one step of undo. */
  editScene(label: string, path: string, edit: object, gesture = ''): Promise<boolean> {
    return this.#submit({ kind: 'Scene', label, gesture, path, edit });
  }

  setProperties(
    path: string,
    label: string,
    values: { id: string; key: string; value: Value }[],
    gesture = '',
  ): Promise<boolean> {
    const edits = values.map(({ id, key, value }) => ({ op: 'SetProperty', node: id, key, value: toToml(value) }));
    return this.editScene(label, path, { op: 'Batch', edits }, gesture);
  }

  /** A null frame erases its cell. */
  paint(
    label: string,
    path: string,
    layer: number,
    painted: (readonly [column: number, row: number, frame: string | null, flips?: number])[],
  ): Promise<boolean> {
    const cells = painted.map(([column, row, frame, flips = 0]) => ({ column, row, frame, flips }));
    return this.#submit({ kind: 'Tiles', label, gesture: '', path, edit: { op: 'Paint', layer, cells } });
  }

  undo(): Promise<boolean> {
    return this.#submit({ kind: 'Undo' });
  }

  redo(): Promise<boolean> {
    return this.#submit({ kind: 'Redo' });
  }

  /** Resolves once all that was done so far is answered. */
  async settled(): Promise<void> {
    await this.#visit?.client.outbox.settled();
  }

  /** Hands what has been typed to this person's running games, in every tab. */
  async applyTyping(): Promise<void> {
    await this.settled();
    this.#visit?.client.channel.send({ type: 'ApplyTyping' });
  }

  preview(options: PreviewOptions): Preview {
    const started = this.visit().then((visit) => followPreview(visit.client, options));
    return { accept: () => void started.then((preview) => preview.accept()) };
  }

  /** Shows teammates where this person is working. */
  setPlace(place: Partial<Place> & { path: string }): void {
    void this.visit().then((visit) =>
      visit.presence.moveTo({ line: 0, anchor: 0, head: 0, nodes: [], ...place, path: plainPath(place.path) }),
    );
  }

  /** Where a file of this branch is fetched and uploaded. It has a query already. */
  fileAddress(path: string): string {
    const { project = '', branch = '' } = document.querySelector<HTMLElement>('pitelier-link')?.dataset ?? {};
    return `api/projects/${project}/files/${plainPath(path).split('/').map(encodeURIComponent).join('/')}?branch=${encodeURIComponent(branch)}`;
  }

  async #submit(edit: Edit): Promise<boolean> {
    return (this.#visit ?? (await this.visit())).client.outbox.submit(edit);
  }
}

export const live = new Link();
