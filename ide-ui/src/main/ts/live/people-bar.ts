import { element, setPressed } from '../widgets/dom';
import { text } from '../widgets/messages';
import { live, type Peer } from './link';

const MOST_SHOWN = 6;

/** The teammates who are here. Pressing one follows them from file to file, until one does anything oneself. */
export class PeopleBar {
  readonly element = element('div', { class: 'people', role: 'group', 'aria-label': text('people.here') });
  readonly #buttons = new Map<string, HTMLButtonElement>();
  readonly #more = element('span', { class: 'avatar more' });
  #followed: string | undefined;
  #lastPlace = '';

  constructor(private readonly open: (place: { path: string; line: number; column: number; follow: true }) => void) {}

  connect(signal: AbortSignal): void {
    this.#followed = new URLSearchParams(location.search).get('follow') ?? undefined;
    live.on('peers', signal, () => this.#update());
    const stop = (event: Event) => {
      if (this.#followed && !event.composedPath().includes(this.element)) this.#follow(undefined);
    };
    for (const name of ['pointerdown', 'keydown', 'wheel'])
      addEventListener(name, stop, { signal, capture: true, passive: true });
  }

  #follow(account: string | undefined): void {
    this.#followed = account;
    this.#lastPlace = '';
    this.#update();
  }

  #update(): void {
    // Of someone's tabs, the one in which they last moved stands for them.
    const people = new Map(
      live.peers.toSorted((a, b) => Number(a.path !== '') - Number(b.path !== '')).map((peer) => [peer.account, peer]),
    );
    for (const [account, button] of this.#buttons) {
      if (!people.has(account) && this.#buttons.delete(account)) button.remove();
    }
    for (const peer of people.values()) {
      if (this.#buttons.has(peer.account) || this.#buttons.size < MOST_SHOWN) this.#draw(peer);
    }
    const unseen = [...people.values()].filter((peer) => !this.#buttons.has(peer.account));
    Object.assign(this.#more, {
      hidden: unseen.length === 0,
      textContent: `+${unseen.length}`,
      title: unseen.map((peer) => peer.name).join(', '),
    });
    this.element.append(this.#more);

    const leader = people.get(this.#followed ?? '');
    document.documentElement.style.setProperty('--p-followed', leader?.color ?? 'transparent');
    const place = `${leader?.path}:${leader?.line}`;
    if (leader?.path && place !== this.#lastPlace)
      this.open({ path: leader.path, line: leader.line, column: leader.line ? 1 : 0, follow: true });
    this.#lastPlace = place;
  }

  #draw({ account, name, color, path }: Peer): void {
    let button = this.#buttons.get(account);
    if (!button) {
      const initials = name.split(/\s+/, 2).map((word) => [...word][0]?.toUpperCase() ?? '');
      button = element('button', { type: 'button', class: 'avatar' }, initials.join(''));
      button.addEventListener('click', () => this.#follow(this.#followed === account ? undefined : account));
      this.#buttons.set(account, button);
      this.element.append(button);
    }
    button.style.setProperty('--person', color);
    button.title = button.ariaLabel = path ? text('people.followIn', name, path) : text('people.follow', name);
    setPressed(button, this.#followed === account);
  }
}
