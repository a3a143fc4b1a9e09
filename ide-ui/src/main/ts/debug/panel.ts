import { plainPath } from '../live/protocol';
import { reasonOf } from '../play/player';
import { session } from '../play/session';
import { offerCommand, runCommand } from '../shell/commands';
import { chooseFiles } from '../uploads/transfer';
import { element, emit, icon, iconButton, Toggle, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';
import { breakpoints } from './breakpoints';
import { debug } from './debugger';
import { downloadReplay, OpenedReplay, recordedInput, replayWithNewCode } from './replays';
import { StopView } from './stop-view';
import { Timeline } from './timeline';

/** A stop that follows a resume this soon finds the panel still there, so that it does not flicker. */
const LINGER_MILLISECONDS = 250;

function tool(name: string, label: string, command: string, keys = ''): HTMLButtonElement {
  const button = iconButton(name, label, () => runCommand(command));
  if (keys) button.title = `${label} (${keys})`;
  return button;
}

function button(name: string, label: string, hint: string, action: () => void): HTMLButtonElement {
  const made = element(
    'button',
    { type: 'button', class: 'button', title: hint, 'aria-label': label },
    icon(name),
    element('span', { class: 'clip' }, label),
  );
  made.addEventListener('click', action);
  return made;
}

/** The debugger under the game: the timeline, the ways to step, and what the scripts hold at a stop. */
export class DebugPanel extends Widget {
  readonly #timeline = new Timeline();
  readonly #stop = new StopView();
  readonly #clear = tool('circle-off', text('debug.clear'), 'clear-breakpoints');
  readonly #errors = new Toggle(
    'bug',
    text('debug.stopAtErrors'),
    'debug.errors',
    true,
    (on) => (debug.stopsAtErrors = on),
  );
  readonly #note = element('span', { class: 'grow', role: 'status' });
  readonly #progress = element('progress', { max: 1, 'aria-label': text('debug.replaying') });
  readonly #cancel = iconButton('x', text('debug.cancel'), () => debug.errands.cancel());
  readonly #takeOver = button('gamepad-2', text('debug.takeOver'), text('debug.takeOverHint'), () => debug.takeOver());
  readonly #status = element(
    'div',
    { class: 'row debug-status', hidden: true },
    this.#note,
    this.#progress,
    this.#cancel,
    this.#takeOver,
  );
  #lingering: ReturnType<typeof setTimeout> | undefined;
  #opened: OpenedReplay | undefined;

  /** For the server, which knows the last commit. */
  download(commit: string, name: string): void {
    this.#attempt(downloadReplay(commit, name));
  }

  /** For the server, once the person has chosen. */
  playAsRecorded(packAddress: string): void {
    if (this.#opened) this.#attempt(this.#opened.playAsRecorded(packAddress));
  }

  playOnNewCode(): void {
    this.#opened?.playOnNewCode();
  }

  protected build(): void {
    debug.stopsAtErrors = this.#errors.on;
    const saveAsTest = tool('flask-conical', text('debug.saveTest'), 'save-run');
    saveAsTest.hidden = !this.hasAttribute('can-edit');
    const tools = element(
      'div',
      { class: 'strip', role: 'toolbar', 'aria-label': text('debug.name') },
      tool('skip-back', text('debug.backToBreakpoint'), 'back-to-breakpoint', 'Shift+F4'),
      tool('undo-dot', text('debug.stepBack'), 'step-back', 'F4'),
      tool('redo-dot', text('debug.stepOver'), 'step-over', 'F10'),
      tool('arrow-down-to-dot', text('debug.stepIn'), 'step-in', 'F8'),
      tool('arrow-up-from-dot', text('debug.stepOut'), 'step-out', 'Shift+F8'),
      element('span', { class: 'divider' }),
      this.#errors.button,
      this.#clear,
      element('span', { class: 'grow' }),
      button('refresh-cw', text('debug.newCode'), text('debug.newCodeHint'), () => runCommand('replay-new-code')),
      saveAsTest,
      tool('download', text('debug.download'), 'download-replay'),
    );
    this.append(this.#status, this.#timeline.element, tools, this.#stop.element);
  }

  protected override connected(signal: AbortSignal): void {
    breakpoints.on('change', signal, () => (this.#clear.disabled = !breakpoints.count));
    breakpoints.load(this.getAttribute('project') ?? '');
    debug.attach(signal);
    this.#timeline.follow(signal);
    debug.on('place', signal, () => this.#showStop());
    debug.on('change', signal, () => this.#showStatus());
    const commands = {
      'step-in': () => debug.step('in'),
      'step-over': () => debug.step('over'),
      'step-out': () => debug.step('out'),
      'step-back': () => debug.stepBack(false),
      'back-to-breakpoint': () => debug.stepBack(true),
      'clear-breakpoints': () => breakpoints.clear(),
      'replay-new-code': () => this.#attempt(replayWithNewCode()),
      'save-run': () => this.#attempt(recordedInput().then((replay) => emit(this, 'debug-save', { replay }))),
      'download-replay': () => emit(this, 'debug-download'),
      'open-replay': () => chooseFiles({ accept: '.replay' }, ([file]) => file && this.#attempt(this.#open(file))),
    };
    for (const [name, command] of Object.entries(commands)) offerCommand(name, signal, command);
  }

  #attempt(work: Promise<unknown>): void {
    work.catch((failure) => emit(this, 'editor-problem', { message: reasonOf(failure) }));
  }

  async #open(file: File): Promise<void> {
    const opened = (this.#opened = await OpenedReplay.of(file));
    if (opened.fits) await opened.playAsRecorded();
    else emit(this, 'debug-other-code', { commit: opened.commit });
  }

  #showStop(): void {
    const { stop } = debug;
    this.#stop.element.inert = !stop;
    if (!stop) return;
    this.#stop.show(stop);
    const path = plainPath(stop.step.calls[stop.level].file);
    const editors = [...document.querySelectorAll<HTMLElement>('pitelier-code')];
    if (!editors.some((editor) => editor.getAttribute('path') === path && editor.offsetParent))
      emit(this, 'debug-show', { path });
  }

  #showStatus(): void {
    const { progress, isBusy } = debug.errands;
    const isBehind = Boolean(session.game && session.tape?.isBehind);
    const isReplaying = progress !== undefined;
    this.#note.textContent = isReplaying
      ? text('debug.replaying')
      : debug.note || (isBehind ? text('debug.behind') : '');
    this.#progress.value = progress ?? 0;
    this.#progress.hidden = this.#cancel.hidden = !isReplaying;
    this.#takeOver.hidden = !isBehind || isReplaying;
    this.#status.hidden = !this.#note.textContent;
    this.dataset.state = isBusy ? 'busy' : debug.stop ? 'stopped' : 'idle';

    clearTimeout(this.#lingering);
    if (debug.stop) this.#stop.element.hidden = false;
    else if (!isBusy) this.#lingering = setTimeout(() => (this.#stop.element.hidden = true), LINGER_MILLISECONDS);
  }
}
