import type { LiveNode, PropertyValue } from '../../../../../engine-web/src/main/ts/api';
import { element, Widget } from '../widgets/dom';
import { text } from '../widgets/messages';
import type { Outline } from '../widgets/outline';
import type { Row } from '../widgets/outline-rows';
import { FrameGraph } from './frame-graph';
import { session } from './session';

const REFRESH_MILLISECONDS = 250;

function spell(value: PropertyValue): string {
  if (typeof value === 'number') return String(Number(value.toFixed(3)));
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'string') return JSON.stringify(value);
  return value ? `(${value.map(spell).join(', ')})` : 'None';
}

/** The running game's nodes, the values of one of them, and what its frames cost. */
export class LiveTree extends Widget {
  /** The icon of each node type. */
  icons: Record<string, { name: string; tone: string }> = {};
  readonly #outline = document.createElement('pitelier-outline') as Outline;
  readonly #values = element('div', { class: 'live-values scroll', tabindex: 0, role: 'group' });
  readonly #graph = new FrameGraph();
  readonly #content = element(
    'div',
    { class: 'docks-across', hidden: true },
    this.#outline,
    this.#values,
    this.#graph.element,
  );
  readonly #empty = element('p', { class: 'empty-note' }, text('live.empty'));
  #chosen = '';

  protected build(): void {
    this.#outline.ariaLabel = text('live.nodes');
    this.#values.ariaLabel = text('live.values');
    this.append(this.#empty, this.#content);
    this.#outline.addEventListener('outline-select', (event) => {
      this.#chosen = (event as CustomEvent<{ ids: string[] }>).detail.ids.at(-1) ?? '';
      this.#refresh();
    });
  }

  protected override connected(signal: AbortSignal): void {
    const timer = setInterval(() => this.#refresh(), REFRESH_MILLISECONDS);
    signal.addEventListener('abort', () => clearInterval(timer));
    session.on('frame', signal, (timings) => this.#graph.add(timings));
  }

  #refresh(): void {
    // Reading the tree costs the game time, so it is not read while this is behind another tab.
    const nodes = this.offsetParent ? session.game?.liveTree() : undefined;
    this.#content.hidden = !nodes;
    this.#empty.hidden = Boolean(nodes);
    if (!nodes) return;
    this.#outline.rows = this.#rows(nodes);
    this.#graph.draw();
    const chosen = nodes.find((node) => node.id === this.#chosen);
    const variables = Object.entries(chosen ? (session.game?.variables(chosen.id) ?? {}) : {});
    const properties = Object.entries(chosen?.props ?? {}).map(([key, value]) => [key, spell(value)]);
    const values = [...variables, ...properties].map(([key, value]) =>
      element(
        'div',
        { class: 'row' },
        element('span', { class: 'muted' }, key),
        element('code', { class: 'clip', title: value }, value),
      ),
    );
    const advice = element('p', { class: 'muted' }, text('live.choose'));
    this.#values.replaceChildren(...(chosen ? values : [advice]));
  }

  #rows(nodes: LiveNode[]): Row[] {
    const depths = new Map<string | null, number>();
    return nodes.map(({ id, name, type, parent }) => {
      const depth = (depths.get(parent) ?? -1) + 1;
      depths.set(id, depth);
      const look = this.icons[type];
      return { id, depth, label: name, hint: type, icon: look?.name ?? 'circle', tone: look?.tone, folded: depth > 0 };
    });
  }
}
