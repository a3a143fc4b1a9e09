// Lints every Python file with Ruff, and checks its formatting (or mends it, with --write).
// This is Ruff's own WebAssembly build, so that npm is the only installer that a contributor needs.
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const ruff = (lint) => new Workspace({ 'line-length': 120, 'target-version': 'py312', lint }, PositionEncoding.Utf32);

const usualRules = ['E4', 'E7', 'E9', 'F'];
const rulesByPlace = [
  // These programs exist to try the language's odd corners and errors, so only their syntax is held to anything.
  { place: /\/src\/test\/resources\//, workspace: ruff({ select: ['E9'] }), formatted: false },
  { place: /^templates\//, workspace: ruff({ select: [...usualRules, 'B', 'UP', 'ANN'] }), formatted: true },
  { place: /./, workspace: ruff({ select: usualRules }), formatted: true },
];

const files = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '*.py'])
  .toString()
  .split('\0')
  .filter(existsSync);

const findings = [];
for (const file of files) {
  const { workspace, formatted } = rulesByPlace.find(({ place }) => place.test(file));
  const source = readFileSync(file, 'utf8');
  const problems = workspace.check(source);
  for (const { start_location: at, code, message } of problems) {
    findings.push(`${file}:${at.row}:${at.column}: ${code} ${message}`);
  }
  const tidy = formatted && problems.length === 0 ? workspace.format(source) : source;
  if (tidy !== source && process.argv.includes('--write')) {
    writeFileSync(file, tidy);
  } else if (tidy !== source) {
    findings.push(`${file}: not formatted. Run: npm run format`);
  }
}
findings.forEach((finding) => console.error(finding));
process.exitCode = findings.length > 0 ? 1 : 0;
