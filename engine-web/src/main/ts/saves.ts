/** A game's saves in the browser's storage, under a key of its own. Each write is atomic. */
export class Saves {
  /** Also serves when there is no key, or the browser forbids storage, as it may inside a frame. */
  private readonly memory = new Map<string, string>();
  private readonly storage = openStorage();

  constructor(private readonly gameKey: string | undefined) {}

  read(name: string): string | null {
    return this.gameKey && this.storage ? this.storage.getItem(this.keyOf(name)) : (this.memory.get(name) ?? null);
  }

  /** Returns why the save could not be stored, or an empty string. */
  write(name: string, text: string): string {
    try {
      if (this.gameKey && this.storage) this.storage.setItem(this.keyOf(name), text);
      else this.memory.set(name, text);
      return '';
    } catch {
      return "the browser's storage is full";
    }
  }

  delete(name: string): void {
    this.memory.delete(name);
    if (this.gameKey) this.storage?.removeItem(this.keyOf(name));
  }

  /** JSON keeps the parts apart, so that no name reaches into another game's saves. */
  private keyOf(name: string): string {
    return `pitelier.save.1:${JSON.stringify([this.gameKey, name])}`;
  }
}

function openStorage(): Storage | null {
  try {
    return window.localStorage;
  } catch {
    return null;
  }
}
