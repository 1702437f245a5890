import { type Language, VSCODE_GRAMMARS } from '../language.js';
import { rust as syntax } from './syntax.js';

export const rust: Language = {
  id: 'rust',
  family: 'rust',
  grammars: [{ name: 'rust', extensions: ['.rs'], wasm: `${VSCODE_GRAMMARS}/tree-sitter-rust.wasm`, syntax }],
};
