import { type Language, VSCODE_GRAMMARS } from '../language.js';
import { scriptsOfComponent } from './components.js';
import { respellTypeScript } from './respell.js';
import { syntax } from './syntax.js';

const wasmOf = (name: string): string => `${VSCODE_GRAMMARS}/tree-sitter-${name}.wasm`;

export const javascript: Language = {
  id: 'javascript',
  family: 'javascript',
  scoping: {
    sees: 'none',
    exportsImports: false,
    implicitSelf: false,
    separateMethods: false,
    membersApart: false,
    overrides: true,
    duckTyped: true,
  },
  resolver: async (files) => (await import('./resolver/index.js')).openResolver(files),
  titles: ['JavaScript', 'TypeScript'],
  flow: async () => (await import('./flow.js')).FLOW,
  toolchain: async () => (await import('./toolchain/index.js')).TOOLCHAIN,
  grammars: [
    {
      name: 'javascript',
      extensions: ['.js', '.jsx', '.mjs', '.cjs'],
      wasm: wasmOf('javascript'),
      syntax,
      interpreters: ['node', 'nodejs', 'zx'],
    },
    {
      name: 'typescript',
      extensions: ['.ts', '.mts', '.cts'],
      wasm: wasmOf('typescript'),
      syntax,
      interpreters: ['tsx', 'ts-node', 'deno', 'bun'],
      respell: respellTypeScript,
    },
    { name: 'tsx', extensions: ['.tsx'], wasm: wasmOf('tsx'), syntax, respell: respellTypeScript },
  ],
  containers: { '.vue': scriptsOfComponent, '.svelte': scriptsOfComponent },
};
