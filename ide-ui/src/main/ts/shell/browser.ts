import { newSound } from '../sounds/effect';
import { fromBase64 } from '../widgets/base64';
import { element } from '../widgets/dom';
import { runCommand } from './commands';

/** Enough to know a tune by. */
const LONGEST_SAMPLE_MS = 4000;

/** Schools serve plain HTTP, where `navigator.clipboard` does not exist, so this takes the old way. */
function copy(content: string): boolean {
  const write = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', content);
    event.preventDefault();
  };
  document.addEventListener('copy', write);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', write);
  return copied;
}

function download(address: string, name: string): void {
  element('a', { href: address, download: name }).click();
}

function playSound(base64: string): void {
  const address = URL.createObjectURL(new Blob([fromBase64(base64)]));
  const sound = new Audio(address);
  setTimeout(() => {
    sound.pause();
    URL.revokeObjectURL(address);
  }, LONGEST_SAMPLE_MS);
  // A computer with no sound device refuses to play; there is nothing to tell its user.
  sound.play().catch(() => undefined);
}

/** Keeps a tab list's selected tab in sight as its dock is resized. */
async function tendTabs(tabs: HTMLElement & { updateComplete?: Promise<unknown> }): Promise<void> {
  await customElements.whenDefined(tabs.localName);
  await tabs.updateComplete;
  // The inner scroller could take the focus, which nothing in a tab list but a tab may.
  tabs.shadowRoot?.querySelector('[part=tabs]')?.removeAttribute('tabindex');
  const reveal = () => tabs.querySelector('[selected]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  new ResizeObserver(reveal).observe(tabs);
  // A new tab has its width, and the strip its scroll buttons, only a frame after it is added.
  new MutationObserver(() => requestAnimationFrame(() => requestAnimationFrame(reveal))).observe(tabs, {
    childList: true,
  });
}

/** What the views call in the browser. */
export function offerBrowserCalls(): void {
  Object.assign(window, { pitelier: { copy, download, newSound, playSound, tendTabs, run: runCommand } });
}
