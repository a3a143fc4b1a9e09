// Turns the Markdown in docs/ into the pages that the IDE's manual shows.
import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { Marked } from 'marked';

/** What someone who is making a game wants first. The rest follows by name. */
const FIRST = [
  'first-game.md',
  'editor.md',
  'art-and-sound.md',
  'scripting.md',
  'reference/nodes.md',
  'reference/api.md',
  'python.md',
];

/** As GitHub names headings, with a prefix that keeps them apart from the IDE's own ids. */
const anchor = (words) =>
  `manual-${words
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-')}`;

function render(path, markdown, paths) {
  const within = (href) => posix.join(posix.dirname(path), href);
  const renderer = {
    heading({ tokens, depth, text }) {
      return `<h${depth} id="${anchor(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    link({ href, tokens }) {
      const label = this.parser.parseInline(tokens);
      if (/^https?:/.test(href)) return `<a href="${encodeURI(href)}" target="_blank" rel="noreferrer">${label}</a>`;
      const [file, section] = href.split('#');
      const page = file ? within(file) : path;
      if (!paths.includes(page)) return label;
      return `<a href="#" router-ignore data-page="${page}" data-section="${section ? anchor(section) : ''}">${label}</a>`;
    },
    image: ({ href, text }) =>
      `<img loading="lazy" src="ide/manual/${within(href)}" alt="${text.replaceAll('"', '&quot;')}">`,
  };
  return new Marked({ renderer }).parse(markdown);
}

export async function buildManual(docs, outdir) {
  const files = (await readdir(docs, { recursive: true })).map((file) => file.replaceAll('\\', '/')).sort();
  const paths = [...new Set([...FIRST, ...files])].filter((file) => file.endsWith('.md') && files.includes(file));
  const pages = [];
  for (const path of paths) {
    const markdown = await readFile(join(docs, path), 'utf8');
    pages.push({ path, title: /^# (.+)/m.exec(markdown)?.[1] ?? path, html: render(path, markdown, paths) });
  }
  await writeFile(join(outdir, 'manual.json'), JSON.stringify(pages));
  for (const image of files.filter((file) => /\.(png|svg)$/.test(file)))
    await cp(join(docs, image), join(outdir, 'manual', image));
}
