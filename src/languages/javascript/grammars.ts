import { type Grammar, VSCODE_GRAMMARS } from '../language.js';
import { respellTypeScript } from './respell.js';
import { syntax } from './syntax.js';

const wasmOf = (name: string): string => `${VSCODE_GRAMMARS}/tree-sitter-${name}.wasm`;

export const grammars: Grammar[] = [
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
];
