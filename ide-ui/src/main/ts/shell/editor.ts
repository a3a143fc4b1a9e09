import { live } from '../live/link';
import { emit, Widget } from '../widgets/dom';
import { recall, remember } from '../widgets/preferences';
import { offerCommand, runCommand } from './commands';
import { findShortcut, type Shortcut } from './shortcuts';
import { switchTheme } from './theme';

interface Remembered {
  open: string[];
  recent: string[];
}

const DOCKS = ['left', 'bottom', 'right'];

/** The word around the caret of a code editor, or nothing. */
function wordAtCaret(): string {
  const caret = getSelection();
  if (!document.activeElement?.closest('.cm-editor') || caret?.focusNode?.nodeType !== Node.TEXT_NODE) return '';
  const line = caret.focusNode.textContent ?? '';
  return `${/\w*$/.exec(line.slice(0, caret.focusOffset))?.[0]}${/^\w*/.exec(line.slice(caret.focusOffset))?.[0]}`;
}

/** The editor's frame: it hears shortcuts, hides and shows docks, and remembers the open files and locked nodes. */
export class Editor extends Widget {
  shortcuts: Shortcut[] = [];

  set remembered(files: Remembered) {
    remember(this.#filesKey, files);
  }

  set locks(locks: object) {
    remember(this.#locksKey, locks);
  }

  get #locksKey(): string {
    return `locks.${this.getAttribute('project')}`;
  }

  get #filesKey(): string {
    return `files.${this.getAttribute('project')}`;
  }

  protected build(): void {
    for (const dock of DOCKS) this.#hideDock(dock, recall(`hidden.${dock}`, false));
    const { open = [], recent = [] } = recall<Partial<Remembered>>(this.#filesKey, {});
    // Vaadin adds its listeners after it has attached the element.
    setTimeout(() => emit(this, 'editor-remembered', { open: this.hasAttribute('restores') ? open : [], recent }));
    const locks = recall<{ byScene?: object }>(this.#locksKey, {});
    if (locks.byScene) setTimeout(() => emit(this, 'editor-locks', locks));
  }

  protected override connected(signal: AbortSignal): void {
    window.addEventListener('keydown', (event) => this.#key(event), { signal });
    for (const dock of DOCKS) {
      offerCommand(`toggle-${dock}`, signal, () => this.#hideDock(dock, !this.hasAttribute(`hides-${dock}`)));
    }
    offerCommand('show-bottom', signal, () => this.#hideDock('bottom', false));
    offerCommand('theme', signal, switchTheme);
    offerCommand('look-up', signal, () => emit(this, 'manual-wanted', { topic: wordAtCaret() }));
    offerCommand('undo', signal, () => void live.undo());
    offerCommand('redo', signal, () => void live.redo());
    offerCommand('apply', signal, () => void live.applyTyping());
    // What is shared must include the last keystroke.
    offerCommand('share', signal, () => void live.settled().then(() => emit(this, 'editor-share')));

    const playTabs = new BroadcastChannel(`pitelier.${this.getAttribute('project')}`);
    playTabs.addEventListener('message', (message) => emit(this, 'open-place', message.data));
    signal.addEventListener('abort', () => playTabs.close());
  }

  #hideDock(dock: string, hidden: boolean): void {
    this.toggleAttribute(`hides-${dock}`, hidden);
    remember(`hidden.${dock}`, hidden);
  }

  #key(event: KeyboardEvent): void {
    const shortcut = event.defaultPrevented ? undefined : findShortcut(this.shortcuts, event);
    if (!shortcut) return;
    event.preventDefault();
    if (shortcut.browserCommand) runCommand(shortcut.browserCommand);
    else if (!('offline' in document.documentElement.dataset))
      emit(this, 'editor-command', { command: shortcut.command });
  }
}
