// Prints the licences of the npm packages that the IDE's pages bundle. Jars and runtimes carry their own.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const read = (...path) => readFileSync(join(root, ...path), 'utf8');

for (const [folder, { dev, version, license }] of Object.entries(JSON.parse(read('package-lock.json')).packages)) {
  if (folder === '' || dev || !existsSync(join(root, folder))) continue;
  const file = readdirSync(join(root, folder)).find((name) => /^(un)?licen[cs]e/i.test(name));
  console.log(
    `==== ${folder.replace(/.*node_modules\//, '')} ${version} ====\n\n${file ? read(folder, file) : license}\n`,
  );
}
for (const file of ['engine-licences.txt', 'desktop-licences.txt']) {
  console.log(read('asset-service/src/main/resources/dev/pitelier/assets/export', file));
}
