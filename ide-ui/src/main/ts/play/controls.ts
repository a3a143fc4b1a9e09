import { runCommand } from '../shell/commands';
import { element, icon, iconButton, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';
import { session } from './session';

function control(name: string, label: string, keys: string, command: string): HTMLButtonElement {
  const button = iconButton(name, label, () => runCommand(command));
  button.title = `${label} (${keys})`;
  return button;
}

/** Play, pause, step, restart and stop. */
export class PlayControls extends Widget {
  readonly #play = element('button', { type: 'button', class: 'button quiet play', title: 'F5' });
  readonly #scene = control('clapperboard', text('play.scene'), 'F6', 'play-scene');
  readonly #whilePlaying = [
    control('step-forward', text('play.step'), 'F7', 'step'),
    control('rotate-ccw', text('play.restart'), 'Ctrl+F5', 'restart'),
    control('square', text('play.stop'), 'Shift+F5', 'stop'),
  ];

  protected build(): void {
    this.#play.addEventListener('click', () => runCommand('play'));
    this.#scene.hidden = !this.closest('pitelier-editor');
    this.append(this.#play, this.#scene, ...this.#whilePlaying);
  }

  protected override connected(signal: AbortSignal): void {
    session.on('state', signal, () => this.#show());
    this.#show();
  }

  #show(): void {
    const { state } = session;
    const label = {
      running: text('play.pause'),
      paused: text('play.resume'),
      stopped: text('play.play'),
      starting: text('play.play'),
    }[state];
    this.#play.replaceChildren(icon(state === 'running' ? 'pause' : 'play'), label);
    for (const button of this.#whilePlaying) button.disabled = state === 'stopped';
  }
}
