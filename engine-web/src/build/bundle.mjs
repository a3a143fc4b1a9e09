// Bundles the host script and its page into the folder that the first argument names.
import { build } from 'esbuild';
import { fileURLToPath } from 'node:url';

await build({
  absWorkingDir: fileURLToPath(new URL('../main', import.meta.url)),
  entryPoints: ['ts/player.ts', 'ts/page.ts', 'ts/worker.ts', 'css/page.css'],
  entryNames: '[name]',
  outdir: process.argv[2],
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2020',
  logLevel: 'warning',
});
