import { Text } from '@codemirror/state';
import type { Anchor, BreakpointFinder } from '../../../../../engine-web/src/main/ts/debug-api';
import { Emitter } from '../live/emitter';
import { plainPath } from '../live/protocol';
import { recall, remember } from '../widgets/preferences';
import { locate } from './anchors';

function isAnchor(stored: unknown): stored is Anchor {
  const { line, around } = (stored ?? {}) as Partial<Anchor>;
  return (
    Number.isInteger(line) && Array.isArray(around) && around.filter((each) => typeof each === 'string').length === 3
  );
}

/** This person's breakpoints in one project. They stay in the browser. */
class Breakpoints extends Emitter<{ change: undefined }> implements BreakpointFinder {
  /** Counts the changes that people make, and not those that follow edits. */
  version = 0;
  #files = new Map<string, Anchor[]>();
  #key = '';

  get count(): number {
    return [...this.#files.values()].reduce((sum, anchors) => sum + anchors.length, 0);
  }

  load(project: string): void {
    this.#key = `breakpoints.1.${project}`;
    const stored = Object.entries(recall<Record<string, unknown>>(this.#key, {}));
    this.#files = new Map(
      stored.map(([path, anchors]) => [path, Array.isArray(anchors) ? anchors.filter(isAnchor) : []]),
    );
    this.#announce();
  }

  in(path: string): Anchor[] {
    return this.#files.get(path) ?? [];
  }

  set(path: string, anchors: Anchor[]): void {
    this.follow(path, anchors);
    this.#announce();
  }

  /** Notes where an edit has taken the same breakpoints. */
  follow(path: string, anchors: Anchor[]): void {
    if (anchors.length) this.#files.set(path, anchors);
    else this.#files.delete(path);
    remember(this.#key, Object.fromEntries(this.#files));
  }

  clear(): void {
    this.#files.clear();
    this.set('', []);
  }

  linesIn(file: string, source: string): Int8Array {
    const anchors = this.in(plainPath(file));
    if (!anchors.length) return new Int8Array();
    const doc = Text.of(source.split('\n'));
    const lines = new Int8Array(doc.lines + 1);
    for (const anchor of anchors) lines[locate(anchor, doc) ?? 0] = 1;
    return lines;
  }

  #announce(): void {
    this.version++;
    this.emit('change', undefined);
  }
}

export const breakpoints = new Breakpoints();
