import type { Language } from '../core/language.js';

// tree-sitter-wasms fails on current syntax in several languages; those come from the VS Code set.
const NEWER = '@vscode/tree-sitter-wasm/wasm';
const OLDER = 'tree-sitter-wasms/out';

export const RUNTIME_FILES = ['web-tree-sitter/tree-sitter.js', 'web-tree-sitter/tree-sitter.wasm'] as const;

export const GRAMMAR_FILES: Record<Language, string> = {
  python: `${NEWER}/tree-sitter-python.wasm`,
  javascript: `${NEWER}/tree-sitter-javascript.wasm`,
  typescript: `${NEWER}/tree-sitter-typescript.wasm`,
  tsx: `${NEWER}/tree-sitter-tsx.wasm`,
  java: `${OLDER}/tree-sitter-java.wasm`,
  go: `${NEWER}/tree-sitter-go.wasm`,
  rust: `${NEWER}/tree-sitter-rust.wasm`,
  ruby: `${OLDER}/tree-sitter-ruby.wasm`,
  csharp: `${NEWER}/tree-sitter-c-sharp.wasm`,
  php: `${NEWER}/tree-sitter-php.wasm`,
  c: `${OLDER}/tree-sitter-c.wasm`,
  cpp: `${OLDER}/tree-sitter-cpp.wasm`,
  kotlin: `${OLDER}/tree-sitter-kotlin.wasm`,
};
