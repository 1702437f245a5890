import { type Language, VSCODE_GRAMMARS } from '../language.js';
import { php as syntax } from './syntax.js';

export const php: Language = {
  id: 'php',
  family: 'php',
  grammars: [{ name: 'php', extensions: ['.php'], wasm: `${VSCODE_GRAMMARS}/tree-sitter-php.wasm`, syntax }],
};
