import type { Task } from '../play/tape';

/** Runs pieces of long work one after another, and knows how far the present one is. */
export class Errands {
  /** From 0 to 1, once the work has taken long enough to say so. */
  progress: number | undefined;
  #queue: Promise<void> = Promise.resolve();
  #wanted = new AbortController();
  #pending = 0;

  constructor(
    private readonly changed: () => void,
    private readonly failed: (failure: unknown) => void,
  ) {}

  get isBusy(): boolean {
    return this.#pending > 0;
  }

  /** Resolves when the work is done, has failed or was cancelled. */
  add(work: (task: Task) => Promise<void>): Promise<void> {
    const { signal } = this.#wanted;
    const pause = async (done: number, total: number) => {
      this.progress = done / total;
      this.changed();
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
    };
    this.#pending++;
    return (this.#queue = this.#queue.then(async () => {
      try {
        if (!signal.aborted) await work({ signal, pause });
      } catch (failure) {
        if (!signal.aborted) this.failed(failure);
      }
      this.#pending--;
      this.progress = undefined;
      this.changed();
    }));
  }

  cancel(): void {
    this.#wanted.abort();
    this.#wanted = new AbortController();
  }
}
