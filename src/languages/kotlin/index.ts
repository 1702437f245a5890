import { type Language, WASMS_GRAMMARS } from '../language.js';
import { declaredAfter } from '../layout.js';
import { kotlin as syntax } from './syntax.js';

export const kotlin: Language = {
  id: 'kotlin',
  family: 'java',
  scoping: {
    sees: 'package',
    exportsImports: false,
    implicitSelf: true,
    separateMethods: false,
    membersApart: false,
    overrides: true,
    duckTyped: false,
    declarationWords: declaredAfter(['class', 'interface', 'object', 'fun', 'val', 'var', 'typealias']),
  },
  resolver: async (files) => (await import('../java/resolver.js')).openResolver(files),
  grammars: [
    { name: 'kotlin', extensions: ['.kt', '.kts'], wasm: `${WASMS_GRAMMARS}/tree-sitter-kotlin.wasm`, syntax },
  ],
};
