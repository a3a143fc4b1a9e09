// A browser may refuse storage (private windows, a full disk). Preferences then last until the page closes.
const PREFIX = 'pitelier.';

export function recall<Value>(key: string, fallback: Value): Value {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null');
    return stored !== null && typeof stored === typeof fallback ? (stored as Value) : fallback;
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // See above.
  }
}
