import { clamp, element, emit, icon, onResize, Widget } from './dom';
import { dragging, startDragging } from './dragging';
import { ancestorsOf, shownRows, type Row, type ShownRow } from './outline-rows';

const ROW_PIXELS = 24;
const SPARE_ROWS = 8;
let outlines = 0;

/**
 * A tree that draws only the rows in sight, and selects, folds and filters without the server. It reports
 * `outline-select`, `-open`, `-rename`, `-badge` and `-drop`. The attribute `kind` names what its rows are when dragged,
 * `accepts` lists the kinds that may be dropped on it, and `ordered` allows drops between rows.
 */
export class Outline extends Widget {
  readonly #name = `outline${++outlines}`;
  readonly #sheet = element('div', { class: 'outline-sheet', role: 'none' });
  readonly #toggled = new Set<string>();
  readonly #drawn = new Map<string, { line: HTMLElement; look: string }>();
  #rows: Row[] = [];
  #shown: ShownRow[] = [];
  #selection = new Set<string>();
  #cursor = '';
  #anchor = '';
  #filter = '';
  #renaming = false;

  set rows(rows: Row[]) {
    this.#rows = rows;
    this.#refresh();
  }

  set filter(filter: string) {
    this.#filter = filter.trim();
    this.#refresh();
  }

  /** Selects without reporting it, and brings the last row into sight. */
  select(ids: string[]): void {
    if (ids.length === this.#selection.size && ids.every((id) => this.#selection.has(id))) return;
    this.#selection = new Set(ids);
    this.#cursor = this.#anchor = ids.at(-1) ?? this.#cursor;
    if (ids.length) for (const row of ancestorsOf(this.#rows, this.#cursor)) this.#setOpen(row, true);
    this.#refresh();
    if (ids.length) this.#reveal();
  }

  rename(id: string): void {
    this.#cursor = id;
    this.#reveal();
    const label = this.#drawn.get(id)?.line.querySelector('.outline-label');
    if (!label || this.#renaming) return;
    const before = label.textContent;
    const input = element('input', { class: 'outline-name', value: before, 'aria-label': before, spellcheck: 'false' });
    const finish = (accepted: boolean) => {
      if (!this.#renaming) return;
      this.#renaming = false;
      const name = input.value.trim();
      if (document.activeElement === input) this.focus();
      input.replaceWith(label);
      if (accepted && name && name !== before) emit(this, 'outline-rename', { id, name });
      this.#draw();
    };
    input.addEventListener('blur', () => finish(true));
    input.addEventListener('keydown', (event) => {
      event.stopPropagation();
      if (event.isComposing) return;
      if (event.key === 'Enter' || event.key === 'Escape') finish(event.key === 'Enter');
    });
    this.#renaming = true;
    label.replaceWith(input);
    input.focus();
    input.setSelectionRange(0, before.lastIndexOf('.') > 0 ? before.lastIndexOf('.') : before.length);
  }

  protected build(): void {
    this.role = 'tree';
    this.tabIndex = 0;
    this.ariaMultiSelectable = 'true';
    this.append(this.#sheet);
    this.addEventListener('scroll', () => this.#draw());
    this.addEventListener('click', (event) => this.#click(event));
    this.addEventListener('keydown', (event) => this.#key(event));
    this.addEventListener('contextmenu', (event) => this.#aimAt(this.#at(event)));
    this.addEventListener('dblclick', (event) => {
      const shown = this.#at(event);
      if (shown && !this.#partOf(event)) emit(this, 'outline-open', { id: shown.row.id });
    });
    this.addEventListener('dragstart', (event) => {
      const id = this.#at(event)?.row.id ?? '';
      const ids = this.#selection.has(id) ? [...this.#selection] : [id];
      startDragging(event, { kind: this.getAttribute('kind') ?? '', ids });
    });
    this.addEventListener('dragover', (event) => this.#dragOver(event));
    this.addEventListener('drop', (event) => this.#dragOver(event));
    this.addEventListener('dragleave', () => this.#markDrop());
  }

  protected override connected(signal: AbortSignal): void {
    onResize(this, signal, () => this.#draw());
  }

  #isOpen(row: Row): boolean {
    return this.#toggled.has(row.id) === Boolean(row.folded);
  }

  #setOpen(row: Row, open: boolean): void {
    if (open === Boolean(row.folded)) this.#toggled.add(row.id);
    else this.#toggled.delete(row.id);
  }

  #toggle(shown: ShownRow): void {
    this.#setOpen(shown.row, !shown.open);
    this.#refresh();
  }

  #refresh(): void {
    this.#shown = shownRows(this.#rows, (row) => this.#isOpen(row), this.#filter);
    this.#sheet.style.height = `${this.#shown.length * ROW_PIXELS}px`;
    this.#draw();
  }

  /** Keeps the lines that have not changed, so that a double click or a drag outlives a redraw. */
  #draw(): void {
    if (this.#renaming) return;
    const first = Math.max(0, Math.floor(this.scrollTop / ROW_PIXELS) - SPARE_ROWS);
    const inSight = this.#shown.slice(first, first + Math.ceil(this.clientHeight / ROW_PIXELS) + 2 * SPARE_ROWS);
    const looks = new Map(inSight.map((shown) => [shown.row.id, JSON.stringify(shown)]));
    for (const [id, { line, look }] of this.#drawn) {
      if (looks.get(id) === look) continue;
      line.remove();
      this.#drawn.delete(id);
    }
    this.removeAttribute('aria-activedescendant');
    inSight.forEach((shown, offset) => {
      const { id } = shown.row;
      const line = this.#drawn.get(id)?.line ?? this.#line(shown);
      this.#drawn.set(id, { line, look: looks.get(id) ?? '' });
      line.id = `${this.#name}-${first + offset}`;
      line.style.top = `${(first + offset) * ROW_PIXELS}px`;
      line.ariaSelected = String(this.#selection.has(id));
      line.classList.toggle('cursor', id === this.#cursor);
      if (id === this.#cursor) this.setAttribute('aria-activedescendant', line.id);
      if (this.#sheet.children[offset] !== line) this.#sheet.insertBefore(line, this.#sheet.children[offset] ?? null);
    });
  }

  #line({ row, branch, open }: ShownRow): HTMLElement {
    const badges = (row.badges ?? []).map((badge) =>
      element(
        'span',
        { class: badge.on ? 'outline-badge on' : 'outline-badge', title: badge.label, 'data-action': badge.action },
        icon(badge.icon),
      ),
    );
    const line = element(
      'div',
      {
        class: row.borrowed ? 'outline-row borrowed' : 'outline-row',
        role: 'treeitem',
        title: row.hint,
        draggable: String(this.hasAttribute('kind') && !row.borrowed),
        'data-id': row.id,
        'data-container': row.container,
        'aria-label': row.label,
        'aria-level': row.depth + 1,
        'aria-expanded': branch ? String(open) : undefined,
      },
      element('span', { class: 'outline-twisty' }, branch ? icon('chevron-right') : undefined),
      icon(row.icon, row.tone),
      element('span', { class: 'outline-label' }, row.label),
      ...badges,
    );
    line.style.setProperty('--depth', String(row.depth));
    return line;
  }

  #at(event: Event): ShownRow | undefined {
    const id = (event.target as Element).closest<HTMLElement>('.outline-row')?.dataset.id;
    return this.#shown.find((shown) => shown.row.id === id);
  }

  #partOf(event: Event): HTMLElement | null {
    return (event.target as Element).closest<HTMLElement>('.outline-badge, .outline-twisty, input');
  }

  #indexOf(id: string): number {
    return this.#shown.findIndex((shown) => shown.row.id === id);
  }

  #click(event: MouseEvent): void {
    const shown = this.#at(event);
    const part = this.#partOf(event);
    if (part instanceof HTMLInputElement) return;
    if (!shown) this.#report([]);
    else if (part?.dataset.action) emit(this, 'outline-badge', { id: shown.row.id, action: part.dataset.action });
    else if (part && shown.branch) this.#toggle(shown);
    else this.#choose(shown.row.id, event.shiftKey, event.ctrlKey || event.metaKey);
  }

  /** A context menu acts on the selection, which must then hold the row under the pointer. */
  #aimAt(shown: ShownRow | undefined): void {
    if (shown && !this.#selection.has(shown.row.id)) this.#choose(shown.row.id, false, false);
  }

  #choose(id: string, range: boolean, toggle: boolean): void {
    this.#cursor = id;
    const anchor = this.#indexOf(this.#anchor);
    if (range && anchor >= 0) {
      const ends = [anchor, this.#indexOf(id)];
      this.#report(this.#shown.slice(Math.min(...ends), Math.max(...ends) + 1).map((shown) => shown.row.id));
      return;
    }
    this.#anchor = id;
    const others = [...this.#selection].filter((other) => other !== id);
    this.#report(!toggle ? [id] : this.#selection.has(id) ? others : [...others, id]);
  }

  #report(ids: string[]): void {
    this.#selection = new Set(ids);
    this.#draw();
    emit(this, 'outline-select', { ids });
  }

  #reveal(): void {
    const top = this.#indexOf(this.#cursor) * ROW_PIXELS;
    if (top >= 0) this.scrollTop = clamp(this.scrollTop, top + ROW_PIXELS - this.clientHeight, top);
    this.#draw();
  }

  #key(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const index = this.#indexOf(this.#cursor);
    const here = this.#shown[index];
    const page = Math.floor(this.clientHeight / ROW_PIXELS);
    const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page };
    const step = { ...steps, Home: -Infinity, End: Infinity }[event.key];
    if (step !== undefined) this.#goTo(index + step, event.shiftKey);
    else if (!here) return;
    else if (event.key === 'Enter') emit(this, 'outline-open', { id: here.row.id });
    else if (event.key === ' ') this.#choose(here.row.id, false, true);
    else if (here.branch && event.key === (here.open ? 'ArrowLeft' : 'ArrowRight')) this.#toggle(here);
    else if (event.key === 'ArrowLeft') {
      const [parent] = ancestorsOf(this.#rows, here.row.id);
      if (parent) this.#goTo(this.#indexOf(parent.id), false);
    } else return;
    event.preventDefault();
  }

  #goTo(index: number, range: boolean): void {
    const target = this.#shown[clamp(index, 0, this.#shown.length - 1)];
    if (target) this.#choose(target.row.id, range, false);
    this.#reveal();
  }

  #dragOver(event: DragEvent): void {
    const dragged = dragging();
    if (!dragged || !this.getAttribute('accepts')?.split(' ').includes(dragged.kind)) return;
    event.preventDefault();
    const row = this.#at(event)?.row;
    const line = this.#drawn.get(row?.id ?? '')?.line;
    let place = 'inside';
    if (row?.depth && line && this.hasAttribute('ordered') && dragged.kind === this.getAttribute('kind')) {
      const height = (event.clientY - line.getBoundingClientRect().top) / ROW_PIXELS;
      const edge = row.container ? 0.25 : 0.5;
      place = height < edge ? 'before' : height > 1 - edge ? 'after' : 'inside';
    }
    this.#markDrop(event.type === 'drop' ? undefined : line, place);
    if (event.type === 'drop') emit(this, 'outline-drop', { ...dragged, target: row?.id ?? '', place });
  }

  #markDrop(line?: HTMLElement, place = ''): void {
    this.querySelector('[data-drop]')?.removeAttribute('data-drop');
    line?.setAttribute('data-drop', place);
  }
}
