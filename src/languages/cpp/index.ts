import { type Language, WASMS_GRAMMARS } from '../language.js';
import { pathResolver } from '../layout.js';
import { cpp as syntax } from './syntax.js';

// A header's extension does not tell, and the grammar must be chosen before there is a tree.
const CPP_ONLY = /^[ \t]*(class \w|namespace \w|template ?<)/m;

export const cpp: Language = {
  id: 'cpp',
  family: 'c',
  scoping: {
    sees: 'all',
    exportsImports: false,
    implicitSelf: true,
    separateMethods: false,
    membersApart: true,
    overrides: true,
    duckTyped: false,
    declarationWords: (name, type) => ({
      words: (type ? [type.name] : ['class', 'struct', 'enum', 'using', 'define']).map((word) => `${word} ${name}`),
      isCertain: type !== undefined,
    }),
  },
  resolver: pathResolver,
  grammars: [
    {
      name: 'cpp',
      extensions: ['.cc', '.cpp', '.cxx', '.hh', '.hpp', '.hxx'],
      wasm: `${WASMS_GRAMMARS}/tree-sitter-cpp.wasm`,
      syntax,
    },
  ],
  claims: (text) => CPP_ONLY.test(text),
};
