import type { ChangeSet } from '@codemirror/state';
import type { Splice } from './protocol';

export function toSplices(changes: ChangeSet): Splice[] {
  const splices: Splice[] = [];
  changes.iterChanges((from, to, _start, _end, insert) => splices.push({ from, to, insert: insert.toString() }), true);
  return splices;
}

/** One change that covers all that differs. */
export function difference(before: string, after: string): Splice[] {
  const most = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < most && before[head] === after[head]) head++;
  while (tail < most - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [{ from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) }];
}

/** As Java's `String.hashCode`. */
export function hashOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

/** `moving` for the text that `applied` has been applied to. `first` says whose insertion leads where both insert. */
function rebase(moving: Splice[], applied: Splice[], first: 'moving' | 'applied'): Splice[] {
  const moved: Splice[] = [];
  let next = 0;
  let shift = 0;
  let deletedTo = 0;
  /** Passes the applied splices that start before a position. */
  const pass = (position: number) => {
    for (; next < applied.length && applied[next].from < position; next++) {
      const { from, to, insert } = applied[next];
      shift += insert.length - (to - from);
      deletedTo = to;
    }
  };
  for (const change of moving) {
    pass(first === 'moving' ? change.from : change.from + 1);
    const at = Math.max(change.from, deletedTo) + shift;
    if (change.insert) moved.push({ from: at, to: at, insert: change.insert });
    for (let position = change.from; position < change.to;) {
      pass(position + 1);
      const from = Math.max(position, deletedTo);
      position = Math.max(from, Math.min(change.to, applied.at(next)?.from ?? change.to));
      if (position > from) moved.push({ from: from + shift, to: position + shift, insert: '' });
    }
  }
  return moved;
}

/**
 * Two sets of changes to one text, each moved past the other. Ours end up where the server's `Rebase` puts them, which
 * CodeMirror's own mapping does not promise where two changes touch.
 */
export function cross(ours: Splice[], theirs: Splice[]): [ours: Splice[], theirs: Splice[]] {
  return [rebase(ours, theirs, 'applied'), rebase(theirs, ours, 'moving')];
}
