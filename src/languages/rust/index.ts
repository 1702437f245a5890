import { type Language, VSCODE_GRAMMARS } from '../language.js';
import { declaredAfter } from '../layout.js';
import { rust as syntax } from './syntax.js';

export const rust: Language = {
  id: 'rust',
  family: 'rust',
  scoping: {
    sees: 'all',
    exportsImports: true,
    implicitSelf: false,
    separateMethods: false,
    membersApart: true,
    overrides: true,
    duckTyped: false,
    declarationWords: declaredAfter(['fn', 'struct', 'enum', 'trait', 'type', 'const', 'static', 'macro_rules']),
  },
  resolver: async (files) => (await import('./resolver.js')).openResolver(files),
  grammars: [{ name: 'rust', extensions: ['.rs'], wasm: `${VSCODE_GRAMMARS}/tree-sitter-rust.wasm`, syntax }],
};
