import { syntaxTree } from '@codemirror/language';
import type { Extension, Text } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import type { Variable } from '../../../../../engine-web/src/main/ts/debug-api';
import { plainPath } from '../live/protocol';
import { element } from '../widgets/dom';
import { locate } from './anchors';
import { debug, type Stop } from './debugger';
import { VariableRows } from './variables';

const DOTTED_NAME = /^[\p{L}\p{N}_.]+$/u;

/** The paths of the scopes in which a name on this line is looked up. Another function's locals are not among them. */
function scopesAt({ step, level }: Stop, path: string, doc: Text, line: number): string[] {
  const calls = step.calls
    .map((call, index) => ({ call, index }))
    .filter(({ call }) => plainPath(call.file) === path)
    .sort((one, other) => Number(other.index === level) - Number(one.index === level));
  const inside = calls.find(({ call }) => {
    const shift = (locate(call, doc) ?? call.line) - call.line;
    return line >= call.firstLine + shift && line <= call.lastLine + shift;
  });
  if (inside) return [`${inside.index}\nlocals`, `${inside.index}\nglobals`];
  return calls.slice(0, 1).map(({ index }) => `${index}\nglobals`);
}

function lookUp(stop: Stop, scope: string, names: string[]): { variable: Variable; holder: string } | undefined {
  const [name, ...rest] = names;
  const variable = stop.record.variables(stop.index, scope)?.find(({ id }) => id === name);
  if (!variable || !rest.length) return variable && { variable, holder: scope };
  const half = /^Vec2\((?<x>.*), (?<y>.*)\)$/.exec(variable.text)?.groups?.[rest.join('.')];
  if (half) return { variable: { ...variable, text: half, type: 'float' }, holder: scope };
  return lookUp(stop, `${scope}\n${name}`, rest);
}

/** While the game is stopped, shows what the name under the pointer holds. */
export function valueOnHover(path: string): Extension {
  return hoverTooltip(
    ({ state }, position, side) => {
      const { stop } = debug;
      const node = syntaxTree(state).resolveInner(position, side);
      if (!stop || (node.name !== 'VariableName' && node.name !== 'PropertyName')) return null;
      const from = node.name === 'PropertyName' ? (node.parent?.from ?? node.from) : node.from;
      const name = state.sliceDoc(from, node.to);
      if (!DOTTED_NAME.test(name)) return null;
      const names = name.split('.');
      const scope = scopesAt(stop, path, state.doc, state.doc.lineAt(position).number).find((each) =>
        lookUp(stop, each, names.slice(0, 1)),
      );
      const found = scope && lookUp(stop, scope, names);
      if (!found) return null;
      const row = new VariableRows().row(stop, found.holder, { ...found.variable, name });
      const dom = element('div', { class: 'value-tip variables' }, row);
      return { pos: from, end: node.to, create: () => ({ dom, resize: false }) };
    },
    { hideOnChange: true },
  );
}
