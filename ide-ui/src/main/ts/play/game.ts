import type { FrameTimings } from '../../../../../engine-web/src/main/ts/api';
import { debug } from '../debug/debugger';
import { offerCommand, runCommand } from '../shell/commands';
import { element, emit, icon, iconButton, Toggle, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';
import { Run } from './run';
import { type Replaying, session } from './session';
import { saveThumbnail } from './thumbnail';

/** Late enough for a title or a fade to have settled. */
const THUMBNAIL_FRAME = 45;
const KEYS_WHEN_ALONE: Record<string, string> = { F5: 'play', ShiftF5: 'stop', CtrlF5: 'restart', F7: 'step' };

/** The game's picture and its tools. With the attribute `alone` it is a page of its own, and plays at once. */
export class GamePanel extends Widget {
  /** The scene that the editor shows. */
  openScene = '';
  readonly #canvas = element('canvas', {
    class: 'game-canvas',
    role: 'application',
    tabindex: 0,
    'aria-label': text('play.game'),
  });
  readonly #title = element('h2', { class: 'clip' }, text('play.game'));
  readonly #note = element('p', { class: 'stage-note', role: 'status' });
  readonly #accept = element(
    'button',
    { type: 'button', class: 'button', hidden: true },
    icon('users'),
    text('play.accept'),
  );
  readonly #colliders = new Toggle('square-dashed', text('play.colliders'), 'game.colliders', false, (on) =>
    session.game?.setDebugColliders(on),
  );
  readonly #muted = new Toggle('volume-x', text('play.mute'), 'game.muted', false, (on) => session.game?.setMuted(on));
  #run: Run | undefined;
  #errorReported = false;
  #scene: string | undefined;

  protected build(): void {
    const inEditor = this.hasAttribute('alone')
      ? []
      : [
          iconButton('maximize-2', text('play.maximise'), () => this.classList.toggle('maximised')),
          iconButton('external-link', text('play.tab'), () => runCommand('play-in-tab')),
        ];
    this.#accept.addEventListener('click', () => this.#run?.accept());
    this.append(
      element(
        'div',
        { class: 'strip ruled' },
        this.#title,
        this.#accept,
        this.#colliders.button,
        this.#muted.button,
        ...inEditor,
      ),
      element('div', { class: 'stage' }, this.#canvas, this.#note),
    );
    this.#canvas.addEventListener('pointerenter', () => {
      if (!document.activeElement?.closest('input, textarea, .cm-editor')) this.#canvas.focus();
    });
    for (const type of ['focus', 'blur']) this.#canvas.addEventListener(type, () => this.#describe());
    this.dataset.state = 'stopped';
  }

  protected override connected(signal: AbortSignal): void {
    offerCommand('play', signal, () => this.#playOrPause());
    offerCommand('play-scene', signal, () => this.#start(this.openScene || undefined));
    offerCommand('restart', signal, () => this.#start(this.#scene));
    offerCommand('stop', signal, () => this.#stop());
    offerCommand('step', signal, () => this.#step());
    offerCommand('play-in-tab', signal, () => this.#moveToTab());
    session.on('replay', signal, (replay) => this.#start(this.#scene, replay));
    session.on('state', signal, (state) => {
      this.dataset.state = state;
      if (state === 'running') this.#canvas.focus();
      this.#describe();
    });
    session.on('error', signal, ({ severity }) => severity === 'error' && this.#reportFirstError());
    signal.addEventListener('abort', () => this.#stop());
    if (this.hasAttribute('alone')) this.#standAlone(signal);
  }

  #reportFirstError(): void {
    if (!this.#errorReported) emit(this, 'game-error');
    this.#errorReported = true;
  }

  #standAlone(signal: AbortSignal): void {
    const editor = new BroadcastChannel(`pitelier.${this.getAttribute('project')}`);
    signal.addEventListener('abort', () => editor.close());
    document.addEventListener('open-place', (event) => editor.postMessage((event as CustomEvent).detail), { signal });
    const key = (event: KeyboardEvent) => {
      const command = KEYS_WHEN_ALONE[`${event.ctrlKey ? 'Ctrl' : ''}${event.shiftKey ? 'Shift' : ''}${event.key}`];
      if (!command) return;
      event.preventDefault();
      runCommand(command);
    };
    window.addEventListener('keydown', key, { signal });
    setTimeout(() => this.#start(new URLSearchParams(location.search).get('scene') ?? undefined));
  }

  #playOrPause(): void {
    if (session.state === 'running') {
      session.game?.pause();
      session.enter('paused');
    } else if (session.state === 'paused') {
      debug.resume();
    } else this.#start(session.state === 'starting' || this.hasAttribute('alone') ? this.#scene : undefined);
  }

  #step(): void {
    if (!session.game || debug.errands.isBusy) return;
    void session.game.step();
    session.enter('paused');
  }

  #start(scene: string | undefined, replay?: Replaying): void {
    this.#run?.end();
    this.#scene = scene;
    this.#errorReported = false;
    this.#title.textContent = scene?.split('/').at(-1) ?? text('play.game');
    this.#accept.hidden = true;
    delete this.dataset.frame;
    this.#run = new Run({
      canvas: this.#canvas,
      scene,
      replay,
      saveKey: `preview.${this.getAttribute('project')}`,
      onStarted: (game) => {
        game.setDebugColliders(this.#colliders.on);
        game.setMuted(this.#muted.on);
        this.style.setProperty('--aspect', String(game.project.windowWidth / game.project.windowHeight));
      },
      onFrame: (timings) => this.#frame(timings),
      onHalted: (reason) => (this.#note.textContent = reason),
      onPending: (paths) => Object.assign(this.#accept, { hidden: !paths.length, title: paths.join('\n') }),
      onEnd: () => setTimeout(() => this.#stop()),
    });
  }

  #frame(timings: FrameTimings): void {
    this.dataset.frame = String(timings.frame);
    session.emit('frame', timings);
    if (session.state === 'paused') this.#describe();
    if (timings.frame === THUMBNAIL_FRAME && !this.#scene && session.game && this.hasAttribute('takes-thumbnail')) {
      saveThumbnail(this.getAttribute('project') ?? '', this.#canvas, session.game.project);
    }
  }

  #stop(): void {
    this.#run?.end();
    this.#run = undefined;
    this.classList.remove('maximised');
  }

  #moveToTab(): void {
    const address = new URL(`project/${this.getAttribute('project')}/play`, document.baseURI);
    const branch = new URLSearchParams(location.search).get('branch');
    if (branch) address.searchParams.set('branch', branch);
    if (this.#run && this.#scene) address.searchParams.set('scene', this.#scene);
    this.#stop();
    window.open(address, `play-${this.getAttribute('project')}`);
  }

  #describe(): void {
    this.#note.textContent = {
      stopped: text('play.stopped'),
      starting: text('play.starting'),
      paused: text('play.paused', session.game?.frame ?? 0),
      running: document.activeElement === this.#canvas ? '' : text('play.focus'),
    }[session.state];
  }
}
