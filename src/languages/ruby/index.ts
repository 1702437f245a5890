import { type Language, WASMS_GRAMMARS } from '../language.js';
import { declaredAfter, pathResolver } from '../layout.js';
import { ruby as syntax } from './syntax.js';

export const ruby: Language = {
  id: 'ruby',
  family: 'ruby',
  scoping: {
    sees: 'all',
    exportsImports: false,
    implicitSelf: true,
    separateMethods: false,
    membersApart: true,
    overrides: true,
    duckTyped: true,
    declarationWords: declaredAfter(['def', 'self', 'class', 'module']),
  },
  resolver: pathResolver,
  grammars: [{ name: 'ruby', extensions: ['.rb', '.rake'], wasm: `${WASMS_GRAMMARS}/tree-sitter-ruby.wasm`, syntax }],
};
