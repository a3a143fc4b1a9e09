/** A key for a command. With a `scope` it works only inside an element with that `data-scope`. */
export interface Shortcut {
  command: number;
  keys: string;
  scope: string;
  /** Whether it also works while the person is typing in a field or a script. */
  whileTyping: boolean;
  /** The name of a command that runs in the browser, or empty for one that the server runs. */
  browserCommand: string;
}

/** Spells a key press as shortcuts are written, such as "Ctrl+Shift+A". Command counts as Ctrl. */
function spell(event: KeyboardEvent): string {
  // A layout without Latin letters, and Option on a Mac, give other characters: the key's place names it then.
  const latin = /^[\x20-\x7e]+$/.test(event.key) && !event.code.startsWith('Digit');
  const key = latin ? event.key : event.code.replace(/^(Key|Digit)/, '');
  const held = [(event.ctrlKey || event.metaKey) && 'Ctrl', event.altKey && 'Alt', event.shiftKey && 'Shift'];
  return [...held.filter(Boolean), key.length === 1 ? key.toUpperCase() : key].join('+');
}

export function findShortcut(shortcuts: Shortcut[], event: KeyboardEvent): Shortcut | undefined {
  const path = event.composedPath().filter((step) => step instanceof HTMLElement);
  if (event.getModifierState('AltGraph') || path.some((step) => step.matches('vaadin-dialog, vaadin-context-menu'))) {
    return undefined;
  }
  const typing = path.some(
    (step) =>
      step.isContentEditable ||
      step.matches('input:not([type=checkbox], [type=range], [type=color]), textarea, .game-canvas'),
  );
  const scope = path.find((step) => step.dataset.scope)?.dataset.scope;
  const keys = spell(event);
  return shortcuts.find(
    (shortcut) =>
      shortcut.keys === keys && (shortcut.whileTyping || !typing) && (!shortcut.scope || shortcut.scope === scope),
  );
}
