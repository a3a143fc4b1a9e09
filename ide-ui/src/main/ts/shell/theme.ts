import { iconButton, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';
import { recall, remember } from '../widgets/preferences';

const systemIsLight = matchMedia('(prefers-color-scheme: light)');

function currentTheme(): string {
  return recall('theme', systemIsLight.matches ? 'light' : 'dark');
}

export function applyTheme(): void {
  document.documentElement.dataset.theme = currentTheme();
}

systemIsLight.addEventListener('change', applyTheme);

/** Switches between the dark and the light theme. Until it is used, the IDE follows the system. */
export class ThemeSwitch extends Widget {
  toggle(): void {
    remember('theme', currentTheme() === 'dark' ? 'light' : 'dark');
    applyTheme();
  }

  protected build(): void {
    this.append(iconButton('sun-moon', text('theme.switch'), () => this.toggle()));
  }
}
