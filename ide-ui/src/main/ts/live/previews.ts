import { fromBase64 } from '../widgets/base64';
import type { Client } from './client';
import type { Mark } from './protocol';

export interface PreviewOptions {
  kind: 'viewport' | 'game';
  signal: AbortSignal;
  /** The first is whole and later ones are patches. A viewport gets a whole one again after a lost connection. */
  onPack(bytes: Uint8Array, whole: boolean, revision: number): void;
  /** The errors that keep a game from starting, or a script from being reloaded. Empty once they are mended. */
  onProblems?(problems: Mark[]): void;
  /** The files that teammates have changed, which the game takes on {@link Preview.accept}. */
  onPending?(paths: string[]): void;
  /** Teammates' broken files, whose last good version is playing. */
  onStale?(paths: string[]): void;
}

export interface Preview {
  accept(): void;
}

async function bytesOf(bytes: string | null, address: string | null): Promise<Uint8Array> {
  if (address === null) return fromBase64(bytes ?? '');
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Supplies one engine with packs until its signal ends. */
export async function followPreview({ channel, outbox }: Client, options: PreviewOptions): Promise<Preview> {
  const { signal } = options;
  const game = options.kind === 'game';
  let handle = 0;
  let run = 0;
  let taken = 0;
  let arrivals = Promise.resolve();
  let told: Record<string, string> = {};

  const subscribe = () => {
    handle = channel.newHandle();
    run ||= handle;
    channel.send({ type: 'Preview', handle, game, run, taken });
  };
  const tell = <Item>(name: string, items: Item[], listener?: (items: Item[]) => void) => {
    const spelt = JSON.stringify(items);
    if (spelt !== (told[name] ?? '[]')) listener?.(items);
    told = { ...told, [name]: spelt };
  };

  // Play must have all that was typed before it was pressed.
  if (game) await outbox.settled();
  channel.on('Hello', signal, subscribe);
  channel.on('Packed', signal, (message) => {
    if (message.handle !== handle) return;
    const download = bytesOf(message.bytes, message.address).catch(() => undefined);
    arrivals = arrivals
      .then(async () => {
        const bytes = await download;
        if (signal.aborted || message.handle !== handle) return;
        if (!bytes) {
          // Later patches build on this one, so they must not count either.
          handle = 0;
          return channel.drop();
        }
        taken++;
        options.onPack(bytes, message.whole, message.revision);
      })
      .catch(reportError);
  });
  channel.on('PreviewStatus', signal, (status) => {
    if (status.handle !== handle) return;
    tell('problems', status.problems, options.onProblems?.bind(options));
    tell('pending', status.pending, options.onPending?.bind(options));
    tell('stale', status.stale, options.onStale?.bind(options));
  });
  channel.on('Failed', signal, ({ handle: failed, message }) => {
    if (failed === handle)
      options.onProblems?.([{ path: '', line: 0, column: 0, length: 0, message, error: true, source: '' }]);
  });
  signal.addEventListener('abort', () => channel.send({ type: 'EndPreview', handle }));
  if (!signal.aborted) subscribe();
  return { accept: () => channel.send({ type: 'Accept', handle }) };
}
