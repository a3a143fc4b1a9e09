import { recall, remember } from './preferences';

type Attributes = Record<string, string | number | boolean | undefined>;
type Child = Node | string | undefined;

/** Makes an element. Children that are strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) made.setAttribute(name, value === true ? '' : String(value));
  }
  made.append(...children.filter((child) => child !== undefined));
  return made;
}

export function icon(name: string, tone?: string): HTMLElement {
  return element('span', { class: 'icon', 'data-icon': name, 'data-tone': tone, 'aria-hidden': 'true' });
}

export function iconButton(name: string, label: string, action: () => void): HTMLButtonElement {
  const button = element('button', { type: 'button', class: 'tool', title: label, 'aria-label': label }, icon(name));
  button.addEventListener('click', action);
  return button;
}

export function setPressed(button: HTMLElement, pressed: boolean): void {
  button.setAttribute('aria-pressed', String(pressed));
}

/** Sends an event that the Java side, or an enclosing element, listens for. */
export function emit(source: EventTarget, name: string, detail: unknown = {}): void {
  source.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Follows one pointer from its press until it is released or cancelled. */
export function followPointer(
  press: PointerEvent,
  target: HTMLElement,
  move: (event: PointerEvent) => void,
  end: (completed: boolean) => void,
): void {
  const listening = new AbortController();
  const { signal } = listening;
  const finish = (completed: boolean) => {
    listening.abort();
    end(completed);
  };
  target.setPointerCapture(press.pointerId);
  target.addEventListener('pointermove', move, { signal });
  target.addEventListener('pointerup', () => finish(true), { signal });
  target.addEventListener('pointercancel', () => finish(false), { signal });
  const escape = (event: KeyboardEvent) => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    finish(false);
  };
  window.addEventListener('keydown', escape, { signal, capture: true });
}

/** An element whose content is built once, however often Vaadin moves it in the page. */
export abstract class Widget extends HTMLElement {
  #built = false;
  #connection = new AbortController();

  connectedCallback(): void {
    if (!this.#built) {
      this.#built = true;
      this.build();
    }
    this.#connection = new AbortController();
    this.connected?.(this.#connection.signal);
  }

  disconnectedCallback(): void {
    this.#connection.abort();
  }

  protected abstract build(): void;

  /** Starts what must end when the element leaves the page, which aborts the signal. */
  protected connected?(signal: AbortSignal): void;
}

export function onResize(target: Element, signal: AbortSignal, action: () => void): void {
  const observer = new ResizeObserver(action);
  observer.observe(target);
  signal.addEventListener('abort', () => observer.disconnect());
}

/** An icon that stays pressed, and is remembered under a key. */
export class Toggle {
  readonly button: HTMLButtonElement;
  on: boolean;

  constructor(name: string, label: string, key: string, usual: boolean, changed: (on: boolean) => void) {
    this.on = recall(key, usual);
    this.button = iconButton(name, label, () => {
      this.on = !this.on;
      remember(key, this.on);
      setPressed(this.button, this.on);
      changed(this.on);
    });
    setPressed(this.button, this.on);
  }
}

/** Whether an element is in the editor of someone who may only look. */
export function isReadOnly(part: Element): boolean {
  return part.closest('pitelier-editor[read-only]') !== null;
}
