import type { Client } from '../live/client';
import { Emitter } from '../live/emitter';
import type { PixelPatch } from '../live/protocol';
import { applyPatch } from './patch';
import { blank, copyOf } from './raster';

/**
 * A picture in two layers: what the server has saved, and over that the strokes of this page that it has not answered.
 * So a stroke shows at once, and everyone ends with the pixels in the order in which the server took them.
 */
export class LivePicture extends Emitter<{ change: undefined }> {
  /** Empty until it has loaded. */
  shown = blank(0, 0);
  /** Why it cannot be drawn on. */
  trouble = '';
  #saved = blank(0, 0);
  #current = false;
  readonly #unanswered = new Set<PixelPatch>();

  /** @param path where it is now, which changes when the file is moved */
  constructor(
    private readonly client: Client,
    private readonly path: () => string,
    signal: AbortSignal,
  ) {
    super();
    const { channel } = client;
    const handle = channel.newHandle();
    const open = () => channel.send({ type: 'OpenPicture', handle, path: path() });
    channel.on('Hello', signal, open);
    channel.on('lost', signal, () => (this.#current = false));
    channel.on('Pixels', signal, (pixels) => {
      if (pixels.handle !== handle) return;
      if (pixels.whole) this.#saved = blank(pixels.width, pixels.height);
      applyPatch(this.#saved, pixels.patch);
      this.#current = true;
      this.trouble = '';
      this.#compose();
    });
    channel.on('Failed', signal, (failure) => {
      if (failure.handle !== handle) return;
      this.trouble = failure.message;
      this.emit('change', undefined);
    });
    signal.addEventListener('abort', () => channel.send({ type: 'ClosePicture', handle }));
    if (!signal.aborted) open();
  }

  get isReady(): boolean {
    return this.shown.width > 0 && !this.trouble;
  }

  /** Shows a stroke, and saves it as one step to undo. */
  async draw(label: string, patch: PixelPatch): Promise<void> {
    this.#unanswered.add(patch);
    applyPatch(this.shown, patch);
    this.emit('change', undefined);
    const saved = await this.client.outbox.submit({ kind: 'Stroke', label, path: this.path(), patch });
    this.#unanswered.delete(patch);
    // The server sends a stroke's pixels before its answer, except just after a lost connection.
    if (saved && !this.#current) applyPatch(this.#saved, patch);
    this.#compose();
  }

  #compose(): void {
    this.shown = copyOf(this.#saved);
    for (const patch of this.#unanswered) applyPatch(this.shown, patch);
    this.emit('change', undefined);
  }
}
