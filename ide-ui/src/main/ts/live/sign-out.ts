import { element } from '../widgets/dom';
import { text } from '../widgets/messages';
import { deliverLeftovers, tabs } from './courier';
import { live } from './link';
import { discard, shelvedFor } from './shelf';

const PATIENCE_MS = 8000;

tabs.addEventListener('message', ({ data }) => data === 'signed-out' && location.reload());

/** Sends what is unsent, and then leaves none of it in this browser, which the next person may use. */
export async function signOut(account: string): Promise<void> {
  const sent = Promise.all([live.settled(), deliverLeftovers(account, () => undefined)]);
  await Promise.race([sent, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  if (shelvedFor(account).length > 0 && !confirm(text('link.signOutUnsent'))) return;
  const response = await fetch('logout', { method: 'POST', redirect: 'manual' }).catch(() => undefined);
  // A proxy answers for a server that is down, and the person would walk away still signed in.
  if (!response || response.status >= 400) return alert(text('link.signOutOffline'));
  shelvedFor(account).forEach((shelved) => discard(shelved.client));
  tabs.postMessage('signed-out');
  element('a', { href: 'login?logout' }).click();
}
