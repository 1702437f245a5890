import { type Language, WASMS_GRAMMARS } from '../language.js';
import { ruby as syntax } from './syntax.js';

export const ruby: Language = {
  id: 'ruby',
  family: 'ruby',
  grammars: [{ name: 'ruby', extensions: ['.rb', '.rake'], wasm: `${WASMS_GRAMMARS}/tree-sitter-ruby.wasm`, syntax }],
};
