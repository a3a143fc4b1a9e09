// Bundles the IDE's elements and styles. Usage: node ide-ui/build.mjs [OUTPUT_FOLDER]
import { copyFile, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import process from 'node:process';
import { fileURLToPath, URL } from 'node:url';
import { build } from 'esbuild';
import { buildManual } from './manual.mjs';

const here = fileURLToPath(new URL('.', import.meta.url));
const outdir = resolve(process.argv[2] ?? join(here, 'target/classes/META-INF/resources/ide'));

/** Turns the list of icon names into one rule each, so that only the icons in use are shipped. */
const icons = {
  name: 'icons',
  setup(bundler) {
    bundler.onLoad({ filter: /icons\.txt$/ }, async ({ path }) => {
      const names = (await readFile(path, 'utf8')).split(/\s+/).filter(Boolean);
      const rules = names.map((name) => `[data-icon="${name}"]{--icon:url("lucide-static/icons/${name}.svg")}`);
      return { contents: rules.join('\n'), loader: 'css', resolveDir: here };
    });
  },
};

await build({
  absWorkingDir: here,
  entryPoints: [
    { in: 'src/main/ts/index.ts', out: 'ide' },
    { in: 'src/main/css/ide.css', out: 'ide' },
  ],
  outdir,
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  legalComments: 'linked',
  loader: { '.svg': 'dataurl', '.woff2': 'file' },
  plugins: [icons],
  logLevel: 'warning',
});
await copyFile(join(here, 'src/main/css/logo.svg'), join(outdir, 'logo.svg'));

await buildManual(join(here, '../docs'), outdir);
