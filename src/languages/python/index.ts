import { type Language, VSCODE_GRAMMARS } from '../language.js';
import { python as syntax } from './syntax.js';

export const python: Language = {
  id: 'python',
  family: 'python',
  flow: async () => (await import('./flow.js')).FLOW,
  grammars: [
    { name: 'python', extensions: ['.py', '.pyi', '.pyw'], wasm: `${VSCODE_GRAMMARS}/tree-sitter-python.wasm`, syntax },
  ],
};
