import { NEIGHBOURS } from '../tiles/terrain';
import { clamp, element } from '../widgets/dom';

/** The ninths of a frame in reading order. Each is the bit of a neighbour, and the middle is -1. */
const NINTHS = [-1, 0, 1].flatMap((down) =>
  [-1, 0, 1].map((across) => NEIGHBOURS.findIndex(([x, y]) => x === across && y === down)),
);

/** Shows which neighbours a tile joins. A frame that is not in the terrain has none, not even its middle. */
export function terrainMarks(neighbours: number | undefined): HTMLElement {
  const isOn = (bit: number) => neighbours !== undefined && (bit < 0 || ((neighbours >> bit) & 1) === 1);
  return element('span', { class: 'terrain-marks' }, ...NINTHS.map((bit) => element('span', { 'data-on': isOn(bit) })));
}

/** The neighbour whose ninth of a frame was clicked. A click by the keyboard is on the middle. */
export function clickedNeighbour(frame: HTMLElement, event: MouseEvent): number {
  const { left, top, width, height } = frame.getBoundingClientRect();
  const third = (part: number) => clamp(Math.floor(3 * part), 0, 2);
  return event.detail === 0
    ? -1
    : NINTHS[3 * third((event.clientY - top) / height) + third((event.clientX - left) / width)];
}

/** The neighbour for a digit, as they lie on a number pad. */
export function typedNeighbour({ key }: KeyboardEvent): number | undefined {
  return NINTHS['789456123'.indexOf(key)];
}
