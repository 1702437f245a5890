import { type Language, WASMS_GRAMMARS } from '../language.js';
import { scoping } from './scoping.js';
import { java as syntax } from './syntax.js';

export const java: Language = {
  id: 'java',
  family: 'java',
  scoping,
  resolver: async (files) => (await import('./resolver.js')).openResolver(files),
  sealedTests: /(^|\/)src\/\w*test\w*\/(java|kotlin)\//i,
  titles: ['Java'],
  flow: async () => (await import('./flow.js')).FLOW,
  validity: async () => (await import('./validity.js')).VALIDITY,
  toolchain: async () => (await import('./toolchain/index.js')).TOOLCHAIN,
  grammars: [{ name: 'java', extensions: ['.java'], wasm: `${WASMS_GRAMMARS}/tree-sitter-java.wasm`, syntax }],
};
