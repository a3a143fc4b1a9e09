import { element, emit, icon, setPressed, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';
import { GROUPS, PRESETS, WAVE_NAMES, type Slider } from './controls';
import { generate, leastOf, mutate, parseSettings, RATE, save, synthesize, type Settings } from './effect';
import { play } from './speaker';

const WAVEFORM_COLUMNS = 400;
const SILENCE = 0.002;
const SVG = 'http://www.w3.org/2000/svg';

function button(label: string, action: () => void, picture?: string, style = 'button'): HTMLButtonElement {
  const made = element('button', { type: 'button', class: style }, picture && icon(picture), label);
  made.addEventListener('click', action);
  return made;
}

/** The outline of the samples, for a picture that is `WAVEFORM_COLUMNS` wide and reaches from -1 to 1. */
function outlineOf(samples: Float32Array): string {
  const [tops, bottoms]: string[][] = [[], []];
  for (let column = 0; column <= WAVEFORM_COLUMNS; column++) {
    const start = Math.floor((column * samples.length) / WAVEFORM_COLUMNS);
    const part = samples.subarray(start, start + Math.ceil(samples.length / WAVEFORM_COLUMNS));
    tops.push(`${column},${(-Math.max(0.01, ...part)).toFixed(3)}`);
    bottoms.unshift(`${column},${(-Math.min(-0.01, ...part)).toFixed(3)}`);
  }
  return [...tops, ...bottoms].join(' ');
}

/**
 * Tunes the sound effect at its `path` attribute. Every change is played and saved, and then reported as `sound-saved`
 * with its turn. The server's `stored` settings count only once they carry the latest turn, so no slider jumps back.
 */
export class SoundMaker extends Widget {
  readonly #waveform = document.createElementNS(SVG, 'polygon');
  readonly #remark = element('span', { class: 'muted', role: 'status' });
  readonly #waves = WAVE_NAMES.map((name, wave) =>
    button(name, () => this.#take({ ...this.#settings, wave_type: wave })),
  );
  readonly #rows: (() => void)[] = [];
  readonly #body = element('div', { class: 'sound-body' });
  readonly #unreadable = element('p', { class: 'empty-note', hidden: true }, text('sound.unreadable'));
  #settings: Settings = {};
  #samples = new Float32Array(1);
  #turn = 0;
  #sliding = false;
  #drawRequested = false;

  set stored({ settings, turn }: { settings: string; turn: number }) {
    if (turn !== this.#turn || this.#sliding) return;
    const parsed = parseSettings(settings);
    this.#body.hidden = !parsed;
    this.#unreadable.hidden = Boolean(parsed);
    if (parsed && JSON.stringify(parsed) !== JSON.stringify(this.#settings)) this.#show(parsed);
  }

  protected build(): void {
    const picture = document.createElementNS(SVG, 'svg');
    picture.setAttribute('viewBox', `0 -1 ${WAVEFORM_COLUMNS} 2`);
    picture.setAttribute('preserveAspectRatio', 'none');
    picture.setAttribute('aria-hidden', 'true');
    picture.append(this.#waveform);
    const presets = PRESETS.map(({ kind, icon, label }) =>
      button(label, () => this.#take(generate(kind, this.#settings.sound_vol)), icon),
    );
    const groups = GROUPS.map(({ title, sliders }) =>
      element('section', {}, element('h3', {}, title), ...sliders.map((slider) => this.#row(slider))),
    );
    const top = element(
      'div',
      { class: 'row sound-actions' },
      button(text('sound.play'), () => play(this.#samples), 'play', 'button primary'),
      button(text('sound.mutate'), () => this.#take(mutate(this.#settings)), 'shuffle'),
      element('span', { class: 'divider' }),
      element('div', { class: 'row', role: 'group', 'aria-label': text('sound.wave') }, ...this.#waves),
    );
    this.#body.append(
      element('div', { class: 'sound-presets', role: 'group', 'aria-label': text('sound.presets') }, ...presets),
      element(
        'div',
        { class: 'sound-controls' },
        top,
        element('div', { class: 'sound-waveform' }, picture, this.#remark),
        element('div', { class: 'sound-groups' }, ...groups),
      ),
    );
    this.append(this.#body, this.#unreadable);
    this.#rows.forEach((show) => show());
  }

  #row({ key, label, spell }: Slider): HTMLElement {
    const input = element('input', {
      type: 'range',
      class: 'slider',
      min: leastOf(key),
      max: 1,
      step: 'any',
      'aria-label': label,
    });
    const reading = element('span', { class: 'muted' });
    const moved = () => ({ ...this.#settings, [key]: Math.round(input.valueAsNumber * 1000) / 1000 });
    this.#rows.push(() => {
      if (!(key in this.#settings)) return;
      input.value = String(this.#settings[key]);
      input.ariaValueText = reading.textContent = spell(this.#settings[key]);
    });
    input.addEventListener('input', () => {
      this.#sliding = true;
      this.#settings = moved();
      this.#showSoon();
    });
    input.addEventListener('change', () => this.#take(moved()));
    // A slider that is let go where it started reports no change.
    input.addEventListener('pointerup', () => setTimeout(() => (this.#sliding = false)));
    // The middle of a slider that goes both ways is hard to hit.
    if (leastOf(key) < 0) input.addEventListener('dblclick', () => this.#take({ ...this.#settings, [key]: 0 }));
    return element('label', { class: 'sound-slider' }, element('span', { class: 'clip' }, label), input, reading);
  }

  #take(settings: Settings): void {
    const turn = ++this.#turn;
    this.#sliding = false;
    this.#show(settings);
    play(this.#samples);
    void save(this.getAttribute('path') ?? '', settings, this.#samples).then(() => emit(this, 'sound-saved', { turn }));
  }

  #showSoon(): void {
    if (this.#drawRequested) return;
    this.#drawRequested = true;
    requestAnimationFrame(() => {
      this.#drawRequested = false;
      if (this.#sliding) this.#show(this.#settings);
    });
  }

  #show(settings: Settings): void {
    this.#settings = settings;
    this.#samples = synthesize(settings);
    this.#rows.forEach((show) => show());
    this.#waves.forEach((wave, index) => setPressed(wave, index === settings.wave_type));
    this.#waveform.setAttribute('points', outlineOf(this.#samples));
    const peak = this.#samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    const length = text('sound.seconds', (this.#samples.length / RATE).toFixed(2));
    this.#remark.textContent =
      peak > 1 ? text('sound.clipped', length) : peak < SILENCE ? text('sound.silent') : length;
  }
}
