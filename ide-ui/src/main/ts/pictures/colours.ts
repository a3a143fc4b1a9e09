import { element, emit, iconButton, setPressed } from '../widgets/dom';
import { text } from '../widgets/messages';
import { recall, remember } from '../widgets/preferences';
import { coloursIn, PALETTES, type Palette } from './palettes';
import { alphaOf, CLEAR, parseColour, toCss, toHex, withAlpha, type Colour, type Raster } from './raster';

const swatches = (label: string): HTMLElement =>
  element('div', { class: 'pixel-swatches', role: 'group', 'aria-label': label });

/** The colour to draw with, a palette, and the colours that the picture has. Reports `picture-palette` to save those. */
export class Colours {
  readonly element: HTMLElement;
  colour: Colour = CLEAR;
  readonly #well = element('input', { type: 'color', title: text('draw.mix'), 'aria-label': text('draw.mix') });
  readonly #hex = element('input', { class: 'field grow', spellcheck: 'false', 'aria-label': text('draw.colour') });
  readonly #opacity = element('input', {
    type: 'range',
    class: 'slider',
    min: 1,
    max: 255,
    title: text('draw.opacity'),
    'aria-label': text('draw.opacity'),
  });
  readonly #choice = element('select', { class: 'field', 'aria-label': text('draw.palette') });
  readonly #palette = swatches(text('draw.palette'));
  readonly #used = swatches(text('draw.used'));
  readonly #usedTitle: HTMLElement;
  #palettes = PALETTES;
  #usedColours: Colour[] = [];

  /** @param chosen runs when the person has chosen a colour here */
  constructor(private readonly chosen: () => void) {
    const save = iconButton('save', text('draw.savePalette'), () =>
      emit(this.element, 'picture-palette', { colours: this.#usedColours.map(toHex) }),
    );
    save.classList.add('needs-server');
    this.#usedTitle = element(
      'div',
      { class: 'row' },
      element('span', { class: 'muted grow' }, text('draw.used')),
      save,
    );
    this.element = element(
      'div',
      { class: 'pixel-colours' },
      element('div', { class: 'row' }, this.#well, this.#hex),
      element('label', { class: 'row muted' }, text('draw.opacity'), this.#opacity),
      this.#choice,
      this.#palette,
      this.#usedTitle,
      this.#used,
    );
    this.#usedTitle.hidden = true;
    this.#well.addEventListener('input', () =>
      this.#choose(withAlpha(parseColour(this.#well.value) ?? CLEAR, alphaOf(this.colour))),
    );
    this.#hex.addEventListener('change', () => this.#choose(parseColour(this.#hex.value) ?? this.colour));
    this.#opacity.addEventListener('input', () => this.#choose(withAlpha(this.colour, this.#opacity.valueAsNumber)));
    this.#choice.addEventListener('change', () => {
      remember('draw.palette', this.#choice.value);
      this.#showPalette();
    });
    this.offer([]);
    this.set(parseColour(PALETTES[0].colours[0]) ?? CLEAR);
  }

  set(colour: Colour): void {
    this.colour = colour;
    this.#well.value = toHex(colour);
    this.#hex.value = toCss(colour);
    this.#opacity.value = String(alphaOf(colour));
    for (const swatch of this.element.querySelectorAll<HTMLElement>('.pixel-swatch')) {
      setPressed(swatch, swatch.title === toCss(colour));
    }
  }

  /** Adds the project's own palettes to the list. */
  offer(own: Palette[]): void {
    if (this.#choice.length && JSON.stringify([...own, ...PALETTES]) === JSON.stringify(this.#palettes)) return;
    this.#palettes = [...own, ...PALETTES];
    const wanted = this.#choice.value || recall('draw.palette', '');
    this.#choice.replaceChildren(...this.#palettes.map(({ name }) => new Option(name, name, false, name === wanted)));
    this.#showPalette();
  }

  showUsed(picture: Raster): void {
    const colours = coloursIn(picture);
    if (colours.join() === this.#usedColours.join()) return;
    this.#usedColours = colours;
    this.#usedTitle.hidden = colours.length === 0;
    this.#used.replaceChildren(...colours.map((colour) => this.#swatch(colour)));
  }

  #showPalette(): void {
    const { colours } = this.#palettes[Math.max(0, this.#choice.selectedIndex)];
    this.#palette.replaceChildren(...colours.map((hex) => this.#swatch(parseColour(hex) ?? CLEAR)));
  }

  #swatch(colour: Colour): HTMLElement {
    const name = toCss(colour);
    const swatch = element('button', { type: 'button', class: 'pixel-swatch', title: name, 'aria-label': name });
    swatch.style.background = name;
    setPressed(swatch, colour === this.colour);
    swatch.addEventListener('click', () => this.#choose(colour));
    return swatch;
  }

  #choose(colour: Colour): void {
    this.set(colour);
    this.chosen();
  }
}
