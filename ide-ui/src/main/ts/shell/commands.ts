const commands = new Map<string, () => void>();

/** Offers a command to shortcuts, menus and the palette until the signal aborts. Java names it with `Action.inBrowser`. */
export function offerCommand(name: string, signal: AbortSignal, command: () => void): void {
  commands.set(name, command);
  signal.addEventListener('abort', () => commands.get(name) === command && commands.delete(name));
}

export function runCommand(name: string): void {
  commands.get(name)?.();
}
