/** Named events with typed details. A listener ends with its signal. */
export class Emitter<Events> {
  readonly #listeners = new Map<keyof Events, Set<(detail: never) => void>>();

  on<Name extends keyof Events>(
    name: Name,
    signal: AbortSignal | undefined,
    listener: (detail: Events[Name]) => void,
  ): void {
    if (signal?.aborted) return;
    const listeners = this.#listeners.get(name) ?? new Set();
    this.#listeners.set(name, listeners.add(listener));
    signal?.addEventListener('abort', () => listeners.delete(listener));
  }

  /** A listener that throws stops neither the others nor the caller, which may be the engine in the middle of a frame. */
  emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    const listeners = this.#listeners.get(name) ?? new Set();
    for (const listener of [...listeners]) {
      try {
        if (listeners.has(listener)) listener(detail as never);
      } catch (failure) {
        reportError(failure);
      }
    }
  }
}
