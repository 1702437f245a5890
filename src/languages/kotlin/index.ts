import { type Language, WASMS_GRAMMARS } from '../language.js';
import { kotlin as syntax } from './syntax.js';

export const kotlin: Language = {
  id: 'kotlin',
  family: 'java',
  grammars: [
    { name: 'kotlin', extensions: ['.kt', '.kts'], wasm: `${WASMS_GRAMMARS}/tree-sitter-kotlin.wasm`, syntax },
  ],
};
