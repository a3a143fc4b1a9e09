import { live } from '../live/link';
import { session } from '../play/session';
import { emit, Widget } from '../widgets/dom';

/** The assignment's dock. It passes the running game's first error on, for the teacher's wall. */
export class Lesson extends Widget {
  #told = '';

  protected build(): void {}

  protected override connected(signal: AbortSignal): void {
    session.on('start', signal, () => this.#tell(''));
    session.on('reload', signal, () => this.#tell(''));
    session.on('error', signal, ({ severity, file, line, message }) => {
      if (severity === 'error' && !this.#told)
        this.#tell(file ? `${file.split('/').at(-1)}:${line} ${message}` : message);
    });
  }

  #tell(message: string): void {
    if (message !== this.#told) emit(this, 'game-trouble', { message: message.slice(0, 300) });
    this.#told = message;
  }
}

let pauseEnds: ReturnType<typeof setTimeout> | undefined;

/** Takes the editor out of the keyboard's reach for some seconds, or with 0 gives it back. */
function pause(editor: HTMLElement, seconds: number): void {
  clearTimeout(pauseEnds);
  editor.querySelectorAll<HTMLElement>(':scope > main').forEach((docks) => (docks.inert = seconds > 0));
  if (seconds === 0) return;
  if (session.state === 'running') {
    session.game?.pause();
    session.enter('paused');
  }
  pauseEnds = setTimeout(() => emit(editor.querySelector('.curtain') ?? editor, 'pause-over'), seconds * 1000);
}

/** What the assignment's views call in the browser. */
export function offerLessonCalls(): void {
  Object.assign(window, { pitelierLesson: { pause, settled: () => live.settled(), line: () => live.line } });
}
