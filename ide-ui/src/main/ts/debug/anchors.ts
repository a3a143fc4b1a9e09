import type { Text } from '@codemirror/state';
import type { Anchor } from '../../../../../engine-web/src/main/ts/debug-api';

/** A line is the same one if its own text is, or else that of both its neighbours. */
const WEIGHTS = [1, 2, 1];
const ENOUGH = 2;

function textOf(doc: Text, line: number): string {
  return line >= 1 && line <= doc.lines ? doc.line(line).text : '';
}

export function anchorAt(doc: Text, line: number): Anchor {
  return { line, around: [textOf(doc, line - 1), textOf(doc, line), textOf(doc, line + 1)] };
}

/** Finds a line in a text that may have been edited since: the best match, and of those the nearest. */
export function locate({ line, around }: Anchor, doc: Text): number | undefined {
  const score = (at: number) =>
    around.reduce(
      (sum, text, index) => sum + (text.trim() === textOf(doc, at + index - 1).trim() ? WEIGHTS[index] : 0),
      0,
    );
  if (line <= doc.lines && score(line) === 2 * ENOUGH) return line;
  let best: number | undefined;
  let bestScore = ENOUGH;
  for (let at = 1; at <= doc.lines; at++) {
    const points = score(at);
    const isNearer = best === undefined || Math.abs(at - line) < Math.abs(best - line);
    if (points > bestScore || (points === bestScore && isNearer)) [best, bestScore] = [at, points];
  }
  return best;
}
