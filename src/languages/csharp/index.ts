import { type Language, VSCODE_GRAMMARS } from '../language.js';
import { csharp as syntax } from './syntax.js';

export const csharp: Language = {
  id: 'csharp',
  family: 'csharp',
  grammars: [{ name: 'csharp', extensions: ['.cs'], wasm: `${VSCODE_GRAMMARS}/tree-sitter-c-sharp.wasm`, syntax }],
};
