import { defineCodeElements } from './code/index';
import { defineLiveElements } from './live/index';
import { applyTheme, ThemeSwitch } from './shell/theme';
import { NumberField } from './widgets/number-field';
import { Outline } from './widgets/outline';
import { Picker } from './widgets/picker';
import { Splitter } from './widgets/splitter';

applyTheme();

customElements.define('pitelier-number', NumberField);
customElements.define('pitelier-outline', Outline);
customElements.define('pitelier-picker', Picker);
customElements.define('pitelier-splitter', Splitter);
customElements.define('pitelier-theme-switch', ThemeSwitch);
defineLiveElements();
defineCodeElements();
