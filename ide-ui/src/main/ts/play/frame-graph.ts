import type { FrameTimings } from '../../../../../engine-web/src/main/ts/api';
import { element } from '../widgets/dom';
import { text } from '../widgets/messages';

const FRAMES = 120;
const BUDGET_MILLISECONDS = 1000 / 60;
const PARTS = [
  { key: 'script', tone: 'amber', label: text('graph.script') },
  { key: 'physics', tone: 'teal', label: text('graph.physics') },
  { key: 'draw', tone: 'blue', label: text('graph.draw') },
] as const;

/** The last frames as stacked bars. The graph's height is one frame at 60 a second. */
export class FrameGraph {
  readonly #canvas = element('canvas', {
    width: FRAMES * 4,
    height: 200,
    role: 'img',
    'aria-label': text('graph.name'),
  });
  readonly #legend = PARTS.map((part) => ({ part, label: element('span', { 'data-tone': part.tone }) }));
  readonly #frames: FrameTimings[] = [];
  readonly element = element(
    'div',
    { class: 'frame-graph' },
    element('div', { class: 'row' }, ...this.#legend.map(({ label }) => label)),
    this.#canvas,
  );

  add(timings: FrameTimings): void {
    if (this.#frames.push(timings) > FRAMES) this.#frames.shift();
  }

  draw(): void {
    const pen = this.#canvas.getContext('2d');
    if (!pen) return;
    const { width, height } = this.#canvas;
    const tops = this.#frames.map(() => height);
    pen.clearRect(0, 0, width, height);
    for (const { part, label } of this.#legend) {
      const mean = this.#frames.reduce((sum, frame) => sum + frame[part.key], 0) / (this.#frames.length || 1);
      label.textContent = text('graph.part', part.label, mean.toFixed(1));
      pen.fillStyle = getComputedStyle(label).color;
      this.#frames.forEach((frame, index) => {
        const bar = (frame[part.key] / BUDGET_MILLISECONDS) * height;
        tops[index] -= bar;
        pen.fillRect((index * width) / FRAMES, tops[index], width / FRAMES - 1, bar);
      });
    }
  }
}
