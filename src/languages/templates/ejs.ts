import { type Node, partsOf, spelling } from '../../flow/ir.js';
import { act } from '../../flow/templates/build.js';
import { ACTIONS, type Template } from '../../flow/templates/template.js';
import { CodeWriter } from './embedded.js';
import { withoutTrailingComment } from './tokens.js';

export async function parseEjs(text: string): Promise<Template | undefined> {
  const writer = new CodeWriter(text);
  writer.write(0, `const locals = ${ACTIONS}.data();`);
  for (let at = text.indexOf('<%'); at >= 0; at = text.indexOf('<%', at + 2)) {
    const kind = '=-#%_'.includes(text.charAt(at + 2)) ? text.charAt(at + 2) : '';
    if (kind === '%') continue;
    const end = text.indexOf('%>', at + 2);
    if (end < 0) break;
    const inside = text.slice(at + 2 + kind.length, '-_'.includes(text.charAt(end - 1)) ? end - 1 : end);
    const code = withoutTrailingComment(inside);
    const expression = code.trimEnd().endsWith(';') ? code.trimEnd().slice(0, -1) : code;
    const [first, file] = expression.trim().split(/\s+/, 2);
    // Before version 3, `include` was a statement.
    if (first === 'include' && file && !file.startsWith('(')) writer.write(at, `;include(${JSON.stringify(file)});`);
    else if (kind === '-') writer.raw(at, expression, '<%- %>');
    else if (kind === '=') writer.write(at, `;(${expression});`);
    else if (kind !== '#') writer.write(at, `${code}${'{}:'.includes(code.trimEnd().slice(-1)) ? ' ' : ';'}`);
    at = end;
  }
  const template = await writer.asScript();
  for (const part of partsOf(template?.body)) {
    const node = part as Node;
    if (node.op !== 'call' || spelling(node) !== 'include') continue;
    Object.assign(node, act('include', node.line, ...node.args.slice(0, 2).map(({ value }) => value)));
  }
  return template;
}
