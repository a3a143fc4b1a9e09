import { element, emit, icon, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';
import { live, type LinkState } from './link';
import { PeopleBar } from './people-bar';
import type { Visit } from './visit';

/** An edit that is saved within this time never shows as "Saving". It is not shown as saved either. */
const SLOW_SAVE_MS = 400;
const NOTICE_MS = 8000;
const ICONS: Record<LinkState, string> = {
  saved: 'cloud-check',
  saving: 'cloud-upload',
  failing: 'triangle-alert',
  offline: 'cloud-off',
};

/** Holds the page's visit open, and shows who is here and whether everything is saved. */
export class LinkElement extends Widget {
  readonly #status = element('span', { class: 'link-status' });
  readonly #banner = element('div', { class: 'link-banner', role: 'alert', hidden: true });
  readonly #people = new PeopleBar((place) => emit(this, 'open-place', place));
  #visit: Visit | undefined;
  #shown = '';
  #ending = '';
  #timer: ReturnType<typeof setTimeout> | undefined;

  protected build(): void {
    this.append(this.#people.element, this.#status, this.#banner);
  }

  protected override connected(signal: AbortSignal): void {
    const { account = '', project = '', branch = '', canEdit } = this.dataset;
    const visit = (this.#visit ??= live.enter({ account, project, branch }, canEdit === 'true'));
    live.on('state', signal, () => this.#show(visit));
    live.on('refused', signal, (message) => this.#notify(message));
    live.on('ended', signal, (message) => {
      this.#ending = message;
      this.#shown = '';
      this.#show(visit);
    });
    this.#people.connect(signal);
    this.#show(visit);
    // Vaadin may only be moving the element.
    signal.addEventListener('abort', () =>
      queueMicrotask(() => {
        if (this.isConnected) return;
        live.leave(visit);
        this.#visit = undefined;
        document.documentElement.removeAttribute('data-offline');
      }),
    );
  }

  #show(visit: Visit): void {
    const { state, barred, canEdit } = visit;
    const key = [state, barred, canEdit].join();
    if (key === this.#shown) return;
    this.#shown = key;
    this.dataset.state = state;
    document.documentElement.toggleAttribute('data-offline', state === 'offline');
    const label = state === 'saved' && !canEdit ? text('link.viewing') : text(`link.${state}`);
    const words = element('span', {}, label);
    this.#status.replaceChildren(icon(state === 'saved' && !canEdit ? 'eye' : ICONS[state]), words);
    this.#status.title = state === 'saved' && canEdit ? text('link.savedHint') : '';
    if (state === 'saving') words.animate({ opacity: [0, 0] }, SLOW_SAVE_MS);

    if (barred === 'ended')
      this.#announce(this.#ending, element('a', { href: location.href, 'router-ignore': true }, text('link.reload')));
    else if (barred === 'signedOut')
      this.#announce(
        text('link.signedOut'),
        element('a', { href: location.href, 'router-ignore': true }, text('link.signIn')),
      );
    else if (state === 'offline') this.#announce(text('link.offlineHint'));
    else if (state === 'failing') this.#announce(`${visit.client.outbox.trouble} ${text('link.retrying')}`);
    else if (!this.#timer) this.#banner.hidden = true;
  }

  #announce(message: string, action?: HTMLElement): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#banner.replaceChildren(icon('triangle-alert', 'warning'), element('span', {}, message), action ?? '');
    this.#banner.hidden = false;
  }

  #notify(message: string): void {
    this.#announce(message);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#shown = '';
      if (this.#visit) this.#show(this.#visit);
    }, NOTICE_MS);
  }
}
