import { session } from '../play/session';
import { clamp, element, followPointer, onResize } from '../widgets/dom';
import { text } from '../widgets/messages';
import { debug } from './debugger';

const REDRAW_MILLISECONDS = 100;
const SNAP_PIXELS = 5;
const INSET = 7;
const MOST_CHARACTERS = 120;
/** Lines that are printed closer together than this part of the run share a mark. */
const FINEST_PART = 1 / 2000;
const KEYS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageDown: -60,
  PageUp: 60,
  Home: -Infinity,
  End: Infinity,
};

interface Mark {
  frame: number;
  kind: 'error' | 'line';
  text: string;
}

/** The run from its first frame to its last, with errors and printed lines marked. Picking a place replays to it. */
export class Timeline {
  readonly #canvas = element('canvas');
  readonly #thumb = element('span', { class: 'timeline-thumb' });
  readonly #tip = element('span', { class: 'timeline-tip clip', hidden: true });
  readonly #track = element(
    'div',
    {
      class: 'timeline',
      role: 'slider',
      tabindex: 0,
      'aria-label': text('debug.timeline'),
      'aria-valuemin': 1,
      'aria-valuenow': 1,
    },
    this.#canvas,
    this.#thumb,
    this.#tip,
  );
  readonly #label = element('span', { class: 'timeline-label muted' });
  readonly element = element('div', { class: 'row timeline-row' }, this.#track, this.#label);
  /** Each kind in the order of its frames. */
  #marks: Record<Mark['kind'], Mark[]> = { error: [], line: [] };
  /** Where the thumb is being dragged, or the game is on its way to. */
  #wanted: number | undefined;
  #dragging = false;
  #drawnAt = 0;

  follow(signal: AbortSignal): void {
    session.on('start', signal, () => (this.#marks = { error: [], line: [] }));
    session.on('line', signal, (line) => this.#mark('line', line));
    session.on('error', signal, ({ severity, message }) => severity === 'error' && this.#mark('error', message));
    session.on('frame', signal, () => {
      if (session.state !== 'running' || performance.now() - this.#drawnAt > REDRAW_MILLISECONDS) this.#draw();
    });
    session.on('state', signal, () => this.#draw());
    debug.on('change', signal, () => this.#draw());
    const theme = new MutationObserver(() => this.#draw());
    theme.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    signal.addEventListener('abort', () => theme.disconnect());
    onResize(this.#track, signal, () => this.#draw());
    this.#track.addEventListener('pointerdown', (event) => event.button === 0 && this.#drag(event), { signal });
    this.#track.addEventListener('pointermove', (event) => this.#explain(event), { signal });
    this.#track.addEventListener('pointerleave', () => (this.#tip.hidden = true), { signal });
    this.#track.addEventListener('keydown', (event) => this.#key(event), { signal });
  }

  get #length(): number {
    return Math.max(1, session.game ? (session.tape?.length ?? 0) : 0);
  }

  #mark(kind: Mark['kind'], words: string): void {
    const marks = this.#marks[kind];
    const frame = Math.max(1, session.game?.frame ?? 0);
    const gap = kind === 'line' ? frame * FINEST_PART : 0;
    if (frame > (marks.at(-1)?.frame ?? 0) + gap) marks.push({ frame, kind, text: words.slice(0, MOST_CHARACTERS) });
  }

  #xOf(frame: number): number {
    return INSET + (frame / this.#length) * (this.#track.clientWidth - 2 * INSET);
  }

  /** The frame under the pointer, or a mark that is near it. */
  #pick({ clientX }: PointerEvent): { frame: number } & Partial<Mark> {
    const { left, width } = this.#track.getBoundingClientRect();
    const perPixel = this.#length / (width - 2 * INSET);
    const frame = clamp(Math.round((clientX - left - INSET) * perPixel), 1, this.#length);
    const distance = (mark: Mark) => Math.abs(mark.frame - frame);
    const nearest = (marks: Mark[]) =>
      marks
        .filter((mark) => distance(mark) <= SNAP_PIXELS * perPixel)
        .sort((one, other) => distance(one) - distance(other))[0];
    return nearest(this.#marks.error) ?? nearest(this.#marks.line) ?? { frame };
  }

  #explain(event: PointerEvent): void {
    const picked = this.#pick(event);
    this.#tip.textContent = [text('debug.frame', picked.frame), picked.text].filter(Boolean).join(': ');
    this.#tip.hidden = false;
    const room = this.element.clientWidth - this.#tip.offsetWidth - 2 * INSET;
    this.#tip.style.left = `${clamp(this.#xOf(picked.frame) - this.#tip.offsetWidth / 2, 0, room)}px`;
  }

  #drag(press: PointerEvent): void {
    if (session.state === 'running') debug.goTo(session.game?.frame ?? 1);
    let picked = this.#pick(press);
    const move = (event: PointerEvent) => {
      picked = this.#pick(event);
      this.#wanted = picked.frame;
      this.#draw();
    };
    this.#dragging = true;
    move(press);
    followPointer(press, this.#track, move, (completed) => {
      this.#dragging = false;
      if (completed) debug.goTo(picked.frame, picked.kind);
      this.#draw();
    });
  }

  #key(event: KeyboardEvent): void {
    if (!(event.key in KEYS) || event.altKey || event.ctrlKey) return;
    event.preventDefault();
    this.#wanted = clamp((this.#wanted ?? session.game?.frame ?? 1) + KEYS[event.key], 1, this.#length);
    debug.goTo(this.#wanted);
  }

  #draw(): void {
    this.#drawnAt = performance.now();
    const length = this.#length;
    const frame = session.game?.frame ?? 0;
    if (!this.#dragging && !debug.errands.isBusy) this.#wanted = undefined;
    const shown = this.#wanted ?? frame;
    this.#label.textContent = shown < length ? text('debug.frameOf', shown, length) : text('debug.frame', shown);
    Object.assign(this.#track, {
      ariaValueMax: length,
      ariaValueNow: Math.max(1, shown),
      ariaValueText: this.#label.textContent,
    });
    // Taking over from a recording forgets what lay ahead.
    for (const marks of Object.values(this.#marks)) while ((marks.at(-1)?.frame ?? 0) > length) marks.pop();

    const pen = this.#canvas.getContext('2d');
    const { clientWidth: width, clientHeight: height } = this.#track;
    if (!pen || !width) return;
    this.#thumb.style.left = `${this.#xOf(shown)}px`;
    Object.assign(this.#canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    pen.scale(devicePixelRatio, devicePixelRatio);
    const style = getComputedStyle(this.#track);
    const xOf = (at: number) => INSET + (at / length) * (width - 2 * INSET);
    const paint = (colour: string, boxes: [x: number, width: number][], thickness: number) => {
      pen.fillStyle = style.getPropertyValue(colour);
      for (const [x, across] of boxes) pen.fillRect(Math.round(x), (height - thickness) / 2, across, thickness);
    };
    paint('--timeline-ahead', [[INSET, width - 2 * INSET]], 4);
    paint('--timeline-played', [[INSET, xOf(frame) - INSET]], 4);
    paint(
      '--timeline-line',
      this.#marks.line.map((mark) => [xOf(mark.frame) - 1, 2]),
      12,
    );
    paint(
      '--timeline-error',
      this.#marks.error.map((mark) => [xOf(mark.frame) - 2, 4]),
      20,
    );
  }
}
