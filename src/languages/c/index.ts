import { type Language, WASMS_GRAMMARS } from '../language.js';
import { c as syntax } from './syntax.js';

export const c: Language = {
  id: 'c',
  family: 'c',
  grammars: [{ name: 'c', extensions: ['.c', '.h'], wasm: `${WASMS_GRAMMARS}/tree-sitter-c.wasm`, syntax }],
};
