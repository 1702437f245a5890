import { type Language, VSCODE_GRAMMARS } from '../language.js';
import { codeOfNotebook } from './notebook.js';
import { python as syntax } from './syntax.js';

export const python: Language = {
  id: 'python',
  family: 'python',
  scoping: {
    sees: 'none',
    exportsImports: true,
    implicitSelf: false,
    separateMethods: false,
    membersApart: false,
    overrides: true,
    duckTyped: true,
    runsUnnamed: ({ name }) => name.startsWith('__') && name.endsWith('__'),
  },
  resolver: async (files) => (await import('./resolver.js')).openResolver(files),
  titles: ['Python'],
  flow: async () => (await import('./flow.js')).FLOW,
  validity: async () => (await import('./validity.js')).VALIDITY,
  toolchain: async () => (await import('./toolchain/index.js')).TOOLCHAIN,
  grammars: [
    {
      name: 'python',
      extensions: ['.py', '.pyi', '.pyw', '.wsgi'],
      wasm: `${VSCODE_GRAMMARS}/tree-sitter-python.wasm`,
      syntax,
      interpreters: ['python', 'pypy', 'uv', 'pipx'],
    },
  ],
  containers: { '.ipynb': codeOfNotebook },
};
