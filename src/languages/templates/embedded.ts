import { type Node, partsOf } from '../../flow/ir.js';
import { lowerFile } from '../../flow/lower/index.js';
import { lineFinder } from '../../flow/templates/build.js';
import { ACTIONS, type Template } from '../../flow/templates/template.js';
import { treeOf } from '../../syntax/parse.js';
import { walk } from '../../syntax/tree.js';
import { parseableOf } from '../registry.js';

/** Writes a template as code in its host's language, with each piece on the line that it came from. */
export class CodeWriter {
  readonly lineAt: (offset: number) => number;
  private code = '';
  private line = 1;

  constructor(source: string) {
    this.lineAt = lineFinder(source);
  }

  write(offset: number, code: string): void {
    const gap = Math.max(0, this.lineAt(offset) - this.line);
    this.code += '\n'.repeat(gap) + code;
    this.line += gap + code.split('\n').length - 1;
  }

  raw(offset: number, expression: string, spelling: string): void {
    this.write(offset, `;${ACTIONS}.raw((${expression}), "${spelling}");`);
  }

  /** `start` opens a function, and `end` closes it. The extension chooses the grammar. */
  async lower(extension: string, start: string, end: string): Promise<Template | undefined> {
    const parseable = parseableOf(`page${extension}`, `${start}${this.code}\n${end}`);
    const [root, flow] = parseable ? await Promise.all([treeOf(parseable), parseable.language.flow?.()]) : [];
    if (!parseable || !root || !flow) return undefined;
    const module = lowerFile('', parseable.language.id, flow.lower, root);
    let hasErrors = false;
    walk(root, ({ type }) => {
      hasErrors ||= type === 'ERROR';
    });
    for (const part of partsOf(module.body)) {
      if (typeof part === 'object' && 'parameters' in part && 'body' in part)
        return { body: part.body as Node, sections: new Map(), imports: module, hasErrors };
    }
    return undefined;
  }

  async asScript(): Promise<Template | undefined> {
    const lowered = await this.lower('.ts', 'async function page() {', '}');
    return lowered && { ...lowered, imports: undefined };
  }
}
