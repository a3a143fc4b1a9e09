/** A small button or mark at the end of a row. Those that are not `on` show only under the pointer. */
export interface Badge {
  action: string;
  icon: string;
  label: string;
  on: boolean;
}

/** One line of a tree. Rows come in tree order, so a row's children are the deeper rows that follow it. */
export interface Row {
  id: string;
  depth: number;
  label: string;
  icon: string;
  tone?: string;
  hint?: string;
  /** Shown dimmed; cannot be renamed or dragged. */
  borrowed?: boolean;
  /** Takes rows dropped on it. */
  container?: boolean;
  /** Starts closed. */
  folded?: boolean;
  badges?: Badge[];
}

export interface ShownRow {
  row: Row;
  branch: boolean;
  open: boolean;
}

/** The rows to show: those under no closed branch or, with a filter, the matches and their ancestors. */
export function shownRows(rows: Row[], isOpen: (row: Row) => boolean, filter: string): ShownRow[] {
  const wanted = filter ? matchesWithAncestors(rows, filter.toLowerCase()) : undefined;
  const shown: ShownRow[] = [];
  let closedDepth = Infinity;
  rows.forEach((row, index) => {
    if (row.depth > closedDepth || wanted?.has(row) === false) return;
    const branch = (rows[index + 1]?.depth ?? 0) > row.depth;
    const open = wanted !== undefined || isOpen(row);
    closedDepth = branch && !open ? row.depth : Infinity;
    shown.push({ row, branch, open });
  });
  return shown;
}

function matchesWithAncestors(rows: Row[], filter: string): Set<Row> {
  const wanted = new Set<Row>();
  const path: Row[] = [];
  for (const row of rows) {
    path.splice(row.depth, Infinity, row);
    if (row.label.toLowerCase().includes(filter)) path.forEach((step) => wanted.add(step));
  }
  return wanted;
}

/** Nearest first. */
export function ancestorsOf(rows: Row[], id: string): Row[] {
  const ancestors: Row[] = [];
  const start = rows.findIndex((row) => row.id === id);
  let depth = rows[start]?.depth ?? 0;
  for (let index = start - 1; index >= 0 && depth > 0; index--) {
    const row = rows[index];
    if (row && row.depth < depth) {
      ancestors.push(row);
      depth = row.depth;
    }
  }
  return ancestors;
}
