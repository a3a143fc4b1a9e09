import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { python } from '@codemirror/lang-python';
import {
  bracketMatching,
  foldGutter,
  foldKeymap,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from '@codemirror/language';
import { shader } from '@codemirror/legacy-modes/mode/clike';
import { toml } from '@codemirror/legacy-modes/mode/toml';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import {
  drawSelection,
  dropCursor,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { icon } from '../widgets/dom';

const highlights = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: 'syntax-keyword' },
  { tag: [tags.string, tags.escape], class: 'syntax-string' },
  { tag: tags.number, class: 'syntax-number' },
  { tag: tags.comment, class: 'syntax-comment' },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
    ],
    class: 'syntax-function',
  },
  { tag: [tags.className, tags.definition(tags.className), tags.typeName, tags.atom], class: 'syntax-type' },
  { tag: [tags.meta, tags.standard(tags.variableName)], class: 'syntax-builtin' },
]);

export function isPython(path: string): boolean {
  return /\.pyi?$/.test(path);
}

/** The file's own way to indent, so that a new line does not mix tabs with spaces. */
function indentOf(content: string): string {
  return /:[ \t]*\n(\t| {2,8})\S/.exec(content)?.[1] ?? '    ';
}

export function languageOf(path: string, content: string): Extension {
  if (isPython(path)) return [python(), indentUnit.of(indentOf(content))];
  if (/\.(toml|ptscn|pitescene|ptmap|ptatlas)$/i.test(path)) return StreamLanguage.define(toml);
  return /\.(glsl|frag)$/i.test(path) ? StreamLanguage.define(shader) : EditorView.lineWrapping;
}

/** What every text file gets. Escape and then Tab leaves the editor. */
export function basics(): Extension {
  return [
    lineNumbers(),
    foldGutter({ markerDOM: (open) => icon(open ? 'chevron-down' : 'chevron-right') }),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    highlightSelectionMatches(),
    history(),
    drawSelection(),
    dropCursor(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    search({ top: true }),
    syntaxHighlighting(highlights),
    tooltips({ position: 'fixed' }),
    EditorState.allowMultipleSelections.of(true),
    keymap.of([
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
      ...historyKeymap,
      ...foldKeymap,
      indentWithTab,
    ]),
  ];
}
