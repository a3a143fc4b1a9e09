import { iconButton, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';
import { recall, remember } from '../widgets/preferences';

const systemIsLight = matchMedia('(prefers-color-scheme: light)');

/** Until a theme is chosen, the IDE follows the system. */
export function applyTheme(): void {
  document.documentElement.dataset.theme = recall('theme', systemIsLight.matches ? 'light' : 'dark');
}

export function switchTheme(): void {
  const theme = document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark';
  document.documentElement.dataset.theme = theme;
  remember('theme', theme);
}

systemIsLight.addEventListener('change', applyTheme);

export class ThemeSwitch extends Widget {
  protected build(): void {
    this.append(iconButton('sun-moon', text('theme.switch'), switchTheme));
  }
}
