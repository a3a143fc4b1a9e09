import type { RunningGame } from '../../../../../engine-web/src/main/ts/api';
import { loadPlayer, reasonOf } from '../play/player';
import { element, icon, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';

async function fetchBytes(address: string): Promise<Uint8Array> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(((await response.json()) as { message: string }).message);
  return new Uint8Array(await response.arrayBuffer());
}

/** Plays the pack at the attribute `pack`: by itself if `replay` is an address too, and else for the person to play. */
export class Showing extends Widget {
  readonly #canvas = element('canvas', { tabindex: 0, role: 'application', 'aria-label': text('play.game') });
  readonly #note = element('span', { class: 'grow', role: 'status' });
  #game: RunningGame | undefined;
  #run: AbortController | undefined;

  protected build(): void {
    const again = element('button', { type: 'button', class: 'button' }, icon('rotate-ccw'), text('showing.again'));
    again.addEventListener('click', () => this.#start());
    this.append(this.#canvas, element('div', { class: 'row' }, this.#note, again));
  }

  protected override connected(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.#stop());
    this.#start();
  }

  #stop(): void {
    this.#run?.abort();
    this.#game?.stop();
    this.#game = undefined;
  }

  #start(): void {
    this.#stop();
    this.#run = new AbortController();
    this.#show('loading', text('play.starting'));
    this.#play(this.#run.signal).catch((failure) => this.#show('failed', reasonOf(failure)));
  }

  async #play(signal: AbortSignal): Promise<void> {
    const log = this.getAttribute('replay');
    const [player, pack, replay] = await Promise.all([
      loadPlayer(),
      fetchBytes(this.getAttribute('pack') ?? ''),
      log ? fetchBytes(log) : undefined,
    ]);
    if (signal.aborted) return;
    const game = await player.startGame({
      canvas: this.#canvas,
      pack,
      replay,
      onEnd: () => this.#show('ended', text(replay ? 'showing.failedHere' : 'showing.over')),
      onCrash: (message) => this.#show('failed', message),
    });
    if (signal.aborted) return game.stop();
    this.#game = game;
    if (this.dataset.state === 'loading') this.#show('running', replay ? text('showing.replay') : '');
    this.#canvas.focus();
  }

  #show(state: string, note: string): void {
    this.dataset.state = state;
    this.#note.textContent = note;
  }
}
