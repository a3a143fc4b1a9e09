import { LinkElement } from './link-element';
import { signOut } from './sign-out';

export function defineLiveElements(): void {
  customElements.define('pitelier-link', LinkElement);
  Object.assign(window, { pitelierSignOut: signOut });
}
