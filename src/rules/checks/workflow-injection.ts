import type { Scalar } from 'yaml';
import { BudgetError, type Check, type Hit, type TextFile } from './check.js';

const WORKFLOW_FILE = /(?:^|\/)(?:\.github\/workflows\/[^/]+|action)\.ya?ml$/i;
const MAX_WORKFLOW_LENGTH = 512 * 1024;
const EXPRESSION = /\$\{\{((?:[^}$]|\}(?!\})|\$(?!\{\{)){1,1000})\}\}/g;
// What an outsider can type: titles, bodies, branch names and commit details.
const UNTRUSTED = new RegExp(
  String.raw`(?<![\w.])(?:github\.head_ref|github\.event\.(?:` +
    [
      String.raw`(?:issue|pull_request|discussion|comment|review|review_comment|answer)\.(?:title|body)`,
      String.raw`pull_request\.head\.(?:ref|label|repo\.(?:default_branch|description|homepage))`,
      String.raw`(?:(?:workflow_run\.)?head_commit|commits\.[\d*]+)\.(?:message|(?:author|committer)\.(?:name|email))`,
      String.raw`workflow_run\.(?:head_branch|display_title|head_repository\.description|pull_requests\.[\d*]+\.head\.ref)`,
      String.raw`pages\.[\d*]+\.(?:page_name|title)`,
    ].join('|') +
    String.raw`)|tojson\(github(?:\.event(?:\.(?:issue|pull_request|comment|review|discussion|commits|head_commit))?)?\))(?![\w.])`,
);

/** The operands whose text can become the expression's value: not those that are only tested. */
function yieldedOperands(expression: string): string {
  return expression
    .toLowerCase()
    .replace(/\[\s*'?([\w*-]+)'?\s*\]/g, '.$1')
    .replace(/'[^']*'/g, "''")
    .replace(/\s+/g, '')
    .replace(/(?:contains|startswith|endswith)\((?:[^()]|\([^()]*\))*\)/g, "''")
    .replace(/(?<![\w.*])[\w.*']+(?:[!=]=[\w.*']+|(?=&&))|![\w.*]+/g, "''");
}

function untrustedIn(expression: string, variables: ReadonlySet<string>): string | undefined {
  const operands = yieldedOperands(expression);
  return UNTRUSTED.exec(operands)?.[0] ?? operands.match(/\benv\.[\w-]+/g)?.find((name) => variables.has(name));
}

interface Script {
  isShell: boolean;
  source: Scalar;
}

/** Walks the document without expanding aliases, so that an alias bomb is only as large as its text. */
async function readWorkflow(text: string): Promise<{ scripts: Script[]; variables: Set<string> }> {
  const { isAlias, isMap, isScalar, parseDocument, visit } = await import('yaml');
  const document = parseDocument(text, { uniqueKeys: false, prettyErrors: false });
  if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION'))
    throw new BudgetError('it is nested too deeply');
  const anchors = new Map<string, Scalar>();
  const scripts = new Map<Scalar, Script>();
  const variables = new Set<string>();
  visit(document, {
    Scalar(_, node) {
      if (node.anchor) anchors.set(node.anchor, node);
    },
    Pair(_, { key, value }) {
      const name = isScalar(key) ? key.value : undefined;
      if (name === 'env' && isMap(value)) {
        for (const item of value.items) {
          const expressions = isScalar(item.value) ? [...String(item.value.value).matchAll(EXPRESSION)] : [];
          if (expressions.some(([, body = '']) => untrustedIn(body, variables)))
            variables.add(`env.${item.key}`.toLowerCase());
        }
      }
    },
    Map(_, step, ancestors) {
      const holder = ancestors.at(-1);
      // Steps are items of a list; a `run` under `with` or `env` is only a value.
      if (!holder || !('items' in holder)) return;
      const uses = step.get('uses', true);
      const isScript = isScalar(uses) && String(uses.value).startsWith('actions/github-script@');
      const value = isScript ? step.getIn(['with', 'script'], true) : step.get('run', true);
      const source = isAlias(value) ? anchors.get(value.source) : value;
      if (isScalar(source)) scripts.set(source, { isShell: !isScript, source });
    },
  });
  return { scripts: [...scripts.values()], variables };
}

async function findInjections({ path, text }: TextFile): Promise<Hit[]> {
  if (!WORKFLOW_FILE.test(path)) return [];
  if (![...text.matchAll(EXPRESSION)].some(([, body = '']) => untrustedIn(body, new Set()))) return [];
  if (text.length > MAX_WORKFLOW_LENGTH)
    throw new BudgetError(`the workflow is over ${MAX_WORKFLOW_LENGTH / 1024} KiB`);

  const { scripts, variables } = await readWorkflow(text);
  return scripts.flatMap(({ isShell, source }) => {
    const [start = 0, end = 0] = source.range ?? [];
    return [...text.slice(start, end).matchAll(EXPRESSION)].flatMap((match): Hit[] => {
      const name = untrustedIn(match[1] ?? '', variables);
      if (!name) return [];
      return [
        {
          ruleId: isShell ? 'command-injection' : 'code-injection',
          severity: 'high',
          at: { startIndex: start + match.index, endIndex: start + match.index + match[0].length },
          claim: `\`${name}\` holds text from an outsider, and is pasted into the script before it runs. Pass it through \`env:\` and read it as ${isShell ? 'a quoted shell variable' : '`process.env`'}.`,
          invariant: 'Text from issues, pull requests and commits reaches a script as data, never as its source.',
          violatingCondition: "The text holds a quote and a command, which then runs with the job's token and secrets.",
        },
      ];
    });
  });
}

export const workflowInjection: Check = { text: findInjections };
