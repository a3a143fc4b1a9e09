import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default typescript.config(
  { ignores: ['**/target/', '**/node_modules/', '**/frontend/generated/', '.tools/', 'pitelier-data/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);
