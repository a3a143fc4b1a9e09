import { CodeEditor } from './editor';

export function defineCodeElements(): void {
  customElements.define('pitelier-code', CodeEditor);
}
