import { type Language, VSCODE_GRAMMARS } from '../language.js';
import { declaredAfter, namespaceResolver } from '../layout.js';
import { csharp as syntax } from './syntax.js';

export const csharp: Language = {
  id: 'csharp',
  family: 'csharp',
  scoping: {
    sees: 'all',
    exportsImports: false,
    implicitSelf: true,
    separateMethods: false,
    membersApart: true,
    overrides: true,
    duckTyped: false,
    declarationWords: declaredAfter(['class', 'interface', 'struct', 'record', 'enum']),
  },
  resolver: namespaceResolver,
  grammars: [{ name: 'csharp', extensions: ['.cs'], wasm: `${VSCODE_GRAMMARS}/tree-sitter-c-sharp.wasm`, syntax }],
};
