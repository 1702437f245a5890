import { type Language, WASMS_GRAMMARS } from '../language.js';
import { declaredAfter, pathResolver } from '../layout.js';
import { c as syntax } from './syntax.js';

export const c: Language = {
  id: 'c',
  family: 'c',
  scoping: {
    sees: 'all',
    exportsImports: false,
    implicitSelf: false,
    separateMethods: false,
    membersApart: true,
    overrides: false,
    duckTyped: false,
    declarationWords: declaredAfter(['struct', 'union', 'enum', 'define']),
  },
  resolver: pathResolver,
  grammars: [{ name: 'c', extensions: ['.c', '.h'], wasm: `${WASMS_GRAMMARS}/tree-sitter-c.wasm`, syntax }],
};
