import { element, emit, icon, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';
import { live, type LinkState } from './link';
import { PeopleBar } from './people-bar';
import type { Visit } from './visit';

/** "Saving" stays this long after the last edit is saved, so that it does not flicker with every key. */
const SAVING_LINGERS_MS = 500;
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
  #lingering: ReturnType<typeof setTimeout> | undefined;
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
    clearTimeout(this.#lingering);
    if (state === 'saved' && canEdit && this.#status.hasChildNodes())
      this.#lingering = setTimeout(() => this.#label(state, canEdit), SAVING_LINGERS_MS);
    else this.#label(state, canEdit);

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

  #label(state: LinkState, canEdit: boolean): void {
    const viewing = state === 'saved' && !canEdit;
    this.#status.replaceChildren(
      icon(viewing ? 'eye' : ICONS[state]),
      text(viewing ? 'link.viewing' : `link.${state}`),
    );
    this.#status.title = state === 'saved' && canEdit ? text('link.savedHint') : '';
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
