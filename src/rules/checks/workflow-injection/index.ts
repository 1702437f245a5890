import { BudgetError, type Hit, type TextFile } from '../check.js';
import { EXPRESSION, untrustedIn } from './expressions.js';

const WORKFLOW_FILE = /(?:^|\/)(?:\.github\/workflows\/[^/]+|action)\.ya?ml$/i;
const MAY_BE_INSECURE = /pull_request_target|workflow_run|issue_comment|actions\/github-script/;
const MAX_WORKFLOW_LENGTH = 512 * 1024;

/** Untrusted expressions that are pasted straight into a script. */
async function findPasted(text: string): Promise<Hit[]> {
  const { readWorkflow } = await import('./scripts.js');
  const { scripts, variables } = readWorkflow(text);
  return scripts.flatMap(({ isShell, source }) => {
    const [header = 0, end = 0] = source.range ?? [];
    // The first line of a block holds only its `|` or `>`, and perhaps a comment.
    const start = source.type?.startsWith('BLOCK') ? text.indexOf('\n', header) + 1 || end : header;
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

export async function findWorkflowInjections({ path, text }: TextFile): Promise<Hit[]> {
  if (!WORKFLOW_FILE.test(path)) return [];
  const isPasted = [...text.matchAll(EXPRESSION)].some(([, body = '']) => untrustedIn(body, new Set()));
  if (!isPasted && !MAY_BE_INSECURE.test(text)) return [];
  if (text.length > MAX_WORKFLOW_LENGTH)
    throw new BudgetError(`the workflow is over ${MAX_WORKFLOW_LENGTH / 1024} KiB`);

  const pasted = isPasted ? await findPasted(text) : [];
  const [{ parseWorkflow }, { findUntrustedCheckouts }, { findIndirectInjections }] = await Promise.all([
    import('./workflow.js'),
    import('./checkout.js'),
    import('./indirect.js'),
  ]);
  const workflow = parseWorkflow(text);
  const starts = new Set(pasted.map(({ at }) => at.startIndex));
  const indirect = (await findIndirectInjections(text, workflow)).filter(({ at }) => !starts.has(at.startIndex));
  return [...pasted, ...indirect, ...findUntrustedCheckouts(text, workflow)];
}
