import { type Language, VSCODE_GRAMMARS } from '../language.js';
import { scoping } from './scoping.js';
import { go as syntax } from './syntax.js';

export const go: Language = {
  id: 'go',
  family: 'go',
  scoping,
  resolver: async (files) => (await import('./resolver.js')).openResolver(files),
  sealedTests: /_test\.go$/i,
  titles: ['Go'],
  flow: async () => (await import('./flow.js')).FLOW,
  validity: async () => (await import('./validity.js')).VALIDITY,
  toolchain: async () => (await import('./toolchain/index.js')).TOOLCHAIN,
  grammars: [{ name: 'go', extensions: ['.go'], wasm: `${VSCODE_GRAMMARS}/tree-sitter-go.wasm`, syntax }],
};
