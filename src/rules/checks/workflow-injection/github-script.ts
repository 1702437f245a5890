import { parseFile } from '../../../syntax/parse.js';
import { type SyntaxNode, walk } from '../../../syntax/tree.js';
import { EXPRESSION, untrustedIn } from './expressions.js';
import type { Effects, Taint } from './taint.js';

/** Methods whose result holds the text of their receiver. */
const KEEPS_TEXT = ['trim', 'toLowerCase', 'toUpperCase', 'toString', 'slice', 'substring', 'split', 'join'];
/** Functions that run their first argument as code or as a command line. */
const RUNS =
  /^(?:eval|Function|execSync|exec|exec\.(?:exec|getExecOutput)|(?:require\(.*child_process.\)|cp|child_?[pP]rocess)\.exec(?:Sync)?)$/;

/** Follows the event's text and untrusted variables through a script of `actions/github-script`. */
export async function followGithubScript(script: string, taint: Taint): Promise<Effects> {
  const effects: Effects = { outputs: new Map(), exported: new Map(), sinks: [] };
  const root = (
    await parseFile(
      'script.js',
      script.replace(EXPRESSION, (whole) => '_'.repeat(whole.length)),
    )
  )?.root;
  /** By variable, the dotted path that it stands for, or the source of the text that it holds. */
  const [paths, held] = [new Map<string, string>(), new Map<string, string | undefined>()];

  function pathOf(node: SyntaxNode | undefined): string {
    if (node?.type === 'member_expression') return `${pathOf(node.get('object'))}.${node.textOf('property')}`;
    return node?.type === 'identifier' ? (paths.get(node.text) ?? node.text) : '?';
  }

  function sourceAt(path: string): string | undefined {
    if (path.startsWith('process.env.')) return taint.variables.get(path.slice('process.env.'.length));
    return path.startsWith('context.payload.')
      ? untrustedIn(path.replace('context.payload', 'github.event'), new Set())
      : undefined;
  }

  function sourceOf(node: SyntaxNode | undefined): string | undefined {
    if (!node) return undefined;
    if (node.type === 'identifier') return held.get(node.text);
    if (node.type === 'member_expression') return sourceAt(pathOf(node));
    if (node.type === 'subscript_expression') return sourceOf(node.get('object'));
    const callee = node.get('function');
    if (callee) return KEEPS_TEXT.includes(callee.textOf('property')) ? sourceOf(callee.get('object')) : undefined;
    const joins =
      node.type === 'binary_expression'
        ? ['+', '||', '??'].some((each) => node.has(each))
        : /^(template_|parenthesized)/.test(node.type);
    return joins ? node.children.map(sourceOf).find(Boolean) : undefined;
  }

  function bind(target: SyntaxNode | undefined, path: string, source: string | undefined): void {
    if (target?.type === 'object_pattern') {
      for (const entry of target.children) {
        const inner = `${path}.${(entry.get('key') ?? entry).text}`;
        bind(entry.get('value') ?? entry, inner, sourceAt(inner));
      }
    } else if (target) {
      held.set(target.text, source);
      if (/^(context|process)\./.test(path)) paths.set(target.text, path);
    }
  }

  if (!root) return effects;
  walk(root, (node) => {
    if (node.type === 'variable_declarator' || node.type === 'assignment_expression') {
      const value = node.get('value') ?? node.get('right');
      bind(node.first, pathOf(value), sourceOf(value));
    }
    const returned = node.type === 'return_statement' && node.parent === root && sourceOf(node.first);
    if (returned) effects.outputs.set('result', returned);
    const callee = (node.get('function') ?? node.get('constructor'))?.text ?? '';
    const [first, second] = node.inside('arguments');
    // A script that tests a value may reject the harmful ones.
    if (node.get('function')?.textOf('property') === 'test' && first) held.delete(first.text);
    const run = RUNS.test(callee) && sourceOf(first);
    if (run) effects.sinks.push({ piece: node.text.split('\n')[0] ?? '', source: run, kind: 'code' });
    const written = first?.type === 'string' && sourceOf(second);
    if (written && callee === 'core.setOutput') effects.outputs.set(first.text.slice(1, -1), written);
    if (written && callee === 'core.exportVariable') effects.exported.set(first.text.slice(1, -1), written);
  });
  return effects;
}
