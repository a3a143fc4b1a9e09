import { clamp, element, iconButton, setPressed, Toggle } from '../widgets/dom';
import { text } from '../widgets/messages';
import type { BrushOptions } from './brush';
import type { Reorientation } from './raster';

const MOST_SIZE = 32;

/** `key` is the letter that chooses it. */
const TOOLS = {
  pencil: { icon: 'pencil', key: 'B', label: text('draw.pencil'), hint: text('draw.pencilHint') },
  eraser: { icon: 'eraser', key: 'E', label: text('draw.eraser'), hint: text('draw.eraserHint') },
  fill: { icon: 'paint-bucket', key: 'G', label: text('draw.fill'), hint: text('draw.fillHint') },
  line: { icon: 'slash', key: 'L', label: text('draw.line'), hint: text('draw.lineHint') },
  rectangle: { icon: 'square', key: 'R', label: text('draw.rectangle'), hint: text('draw.rectangleHint') },
  ellipse: { icon: 'circle', key: 'O', label: text('draw.ellipse'), hint: text('draw.ellipseHint') },
  select: { icon: 'square-dashed', key: 'M', label: text('draw.select'), hint: text('draw.selectHint') },
  picker: { icon: 'pipette', key: 'I', label: text('draw.picker'), hint: text('draw.pickerHint') },
  hand: { icon: 'hand', key: 'H', label: text('draw.hand'), hint: text('draw.handHint') },
};

export type ToolName = keyof typeof TOOLS;

interface Steering {
  changed(): void;
  toolChosen(): void;
  reorient(how: Reorientation): void;
  frame(): void;
}

function switchButton(icon: string, label: string, changed: () => void): HTMLButtonElement {
  const button = iconButton(icon, label, () => {
    setPressed(button, !isOn(button));
    changed();
  });
  setPressed(button, false);
  return button;
}

const isOn = (button: HTMLElement): boolean => button.getAttribute('aria-pressed') === 'true';

const divider = (): HTMLElement => element('span', { class: 'divider' });

/** The column of tools, and the strip with their options. */
export class Toolbox {
  readonly column = element('div', { class: 'pixel-tools', role: 'group', 'aria-label': text('draw.tools') });
  readonly strip = element('div', { class: 'strip ruled viewport-tools pixel-options' });
  readonly grid: Toggle;
  readonly onion: Toggle;
  tool: ToolName = 'pencil';
  /** The tool that picking a colour goes back to. */
  painting: ToolName = 'pencil';
  readonly #buttons = new Map<ToolName, HTMLElement>();
  readonly #size = element('input', {
    class: 'field',
    type: 'number',
    min: 1,
    max: MOST_SIZE,
    value: 1,
    title: text('draw.sizeHint'),
    'aria-label': text('draw.size'),
  });
  readonly #switches: Record<Exclude<keyof BrushOptions, 'size'>, HTMLButtonElement>;
  readonly #zoom = element('button', { type: 'button', class: 'tool zoom-level', title: text('draw.fit') });
  readonly #hint = element('span', { class: 'muted grow clip pixel-hint' }, TOOLS[this.tool].hint);
  readonly #place = element('span', { class: 'muted pointer-place' });

  constructor(private readonly steering: Steering) {
    const { changed, reorient, frame } = steering;
    for (const name of Object.keys(TOOLS) as ToolName[]) {
      const { icon, key, label, hint } = TOOLS[name];
      const button = iconButton(icon, label, () => this.use(name));
      button.title = `${label} (${key})\n${hint}`;
      setPressed(button, name === this.tool);
      this.#buttons.set(name, button);
      this.column.append(button);
    }
    this.grid = new Toggle('hash', text('draw.grid'), 'draw.grid', true, changed);
    this.onion = new Toggle('layers', text('draw.onion'), 'draw.onion', true, changed);
    this.#switches = {
      filled: switchButton('squircle', text('draw.filled'), changed),
      clean: switchButton('spline', text('draw.clean'), changed),
      dither: switchButton('grip', text('draw.dither'), changed),
      mirrorAcross: switchButton('flip-horizontal', text('draw.mirrorAcross'), changed),
      mirrorDown: switchButton('flip-vertical', text('draw.mirrorDown'), changed),
      tiling: switchButton('repeat', text('draw.tiling'), frame),
    };
    const { filled, clean, dither, mirrorAcross, mirrorDown, tiling } = this.#switches;
    this.#size.addEventListener('change', () => this.growBrush(0));
    this.#zoom.addEventListener('click', frame);
    this.strip.append(
      element('label', { class: 'row muted' }, text('draw.sizeShort'), this.#size),
      filled,
      clean,
      dither,
      divider(),
      mirrorAcross,
      mirrorDown,
      divider(),
      iconButton('arrow-left-right', text('draw.flipAcross'), () => reorient('across')),
      iconButton('arrow-up-down', text('draw.flipDown'), () => reorient('down')),
      iconButton('rotate-cw', text('draw.turn'), () => reorient('turn')),
      divider(),
      this.grid.button,
      tiling,
      this.onion.button,
      this.#hint,
      this.#place,
      this.#zoom,
    );
  }

  get options(): BrushOptions {
    const { filled, clean, dither, mirrorAcross, mirrorDown, tiling } = this.#switches;
    return {
      size: clamp(Math.round(this.#size.valueAsNumber) || 1, 1, MOST_SIZE),
      filled: isOn(filled),
      clean: isOn(clean),
      dither: isOn(dither),
      mirrorAcross: isOn(mirrorAcross),
      mirrorDown: isOn(mirrorDown),
      tiling: isOn(tiling),
    };
  }

  get label(): string {
    return TOOLS[this.tool].label;
  }

  use(tool: ToolName): void {
    this.tool = tool;
    this.#hint.textContent = TOOLS[tool].hint;
    if (!['eraser', 'select', 'picker', 'hand'].includes(tool)) this.painting = tool;
    this.#buttons.forEach((button, name) => setPressed(button, name === tool));
    this.steering.toolChosen();
  }

  /** Gives whether the letter is a tool's. */
  useKey(letter: string): boolean {
    const tool = [...this.#buttons.keys()].find((name) => TOOLS[name].key === letter);
    if (tool) this.use(tool);
    return tool !== undefined;
  }

  growBrush(by: number): void {
    this.#size.value = String(clamp(this.options.size + by, 1, MOST_SIZE));
    this.steering.changed();
  }

  showStatus(zoom: number, place: string): void {
    this.#zoom.textContent = `${Math.round(zoom * 100)}%`;
    this.#place.textContent = place;
  }
}
