import { isAlias, isMap, isScalar, isSeq, parseDocument, visit, type YAMLMap } from 'yaml';
import { BudgetError, type Span } from '../check.js';

/** A scalar's value, and the stretch of the file that spells it. */
export interface Text extends Span {
  value: string;
}

export interface Step {
  id: string;
  uses: string;
  condition: string;
  /** Its own, or else its job's default. */
  folder: string;
  run: Text | undefined;
  /** The script of `actions/github-script`. */
  script: Text | undefined;
  inputs: Map<string, Text>;
  env: Map<string, Text>;
}

export interface Job {
  id: string;
  condition: string;
  needs: string[];
  hasEnvironment: boolean;
  /** Whether its token is declared to write nothing, and it names no secret. */
  isPowerless: boolean;
  /** With the workflow's. */
  env: Map<string, Text>;
  outputs: Map<string, Text>;
  steps: Step[];
}

export interface Workflow {
  /** By event, the names of its filters. */
  triggers: Map<string, string[]>;
  /** A composite action is one job. */
  jobs: Job[];
}

/** Aliases can repeat a list of steps in every job, so that a small text describes a huge workflow. */
const MAX_STEPS = 5000;

export function parseWorkflow(text: string): Workflow {
  const document = parseDocument(text, { uniqueKeys: false, prettyErrors: false, schema: 'failsafe' });
  if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION'))
    throw new BudgetError('it is nested too deeply');
  const anchors = new Map<string, unknown>();
  visit(document, { Value: (_, node) => void (node.anchor && anchors.set(node.anchor, node)) });

  const resolved = (node: unknown): unknown => (isAlias(node) ? anchors.get(node.source) : node);
  const at = (node: unknown, ...keys: string[]): unknown =>
    keys.reduce((inner, key) => (isMap(inner) ? resolved(inner.get(key, true)) : undefined), node);
  const entriesOf = (node: unknown): [string, unknown][] =>
    isMap(node) ? node.items.map(({ key, value }) => [String(key), resolved(value)]) : [];
  const itemsOf = (node: unknown): unknown[] => (isSeq(node) ? node.items.map(resolved) : node ? [node] : []);
  const stringOf = (node: unknown): string => (isScalar(node) ? String(node.value ?? '') : '');
  const sourceOf = (node: unknown): string => (isMap(node) ? text.slice(node.range?.[0], node.range?.[1]) : '');
  const textOf = (node: unknown): Text | undefined =>
    isScalar(node) && node.range
      ? { value: stringOf(node), startIndex: node.range[0], endIndex: node.range[1] }
      : undefined;
  const textsOf = (node: unknown): Map<string, Text> =>
    new Map(entriesOf(node).flatMap(([key, value]) => [textOf(value)].flatMap((each) => (each ? [[key, each]] : []))));

  const root = document.contents;
  let steps = 0;

  function stepOf(node: YAMLMap, job: unknown): Step {
    if (++steps > MAX_STEPS) throw new BudgetError(`the workflow has over ${MAX_STEPS} steps`);
    const uses = stringOf(at(node, 'uses'));
    return {
      id: stringOf(at(node, 'id')),
      uses,
      condition: stringOf(at(node, 'if')),
      folder: stringOf(at(node, 'working-directory') ?? at(job, 'defaults', 'run', 'working-directory')),
      run: textOf(at(node, 'run')),
      script: uses.startsWith('actions/github-script@') ? textOf(at(node, 'with', 'script')) : undefined,
      inputs: textsOf(at(node, 'with')),
      env: textsOf(at(node, 'env')),
    };
  }

  function jobOf([id, node]: [string, unknown]): Job {
    const permissions = at(node, 'permissions') ?? at(root, 'permissions');
    const grants = isMap(permissions) ? entriesOf(permissions).map(([, grant]) => grant) : [permissions];
    const isReadOnly = permissions !== undefined && !grants.some((grant) => stringOf(grant).startsWith('write'));
    return {
      id,
      condition: stringOf(at(node, 'if')),
      needs: itemsOf(at(node, 'needs')).map(stringOf),
      hasEnvironment: at(node, 'environment') !== undefined,
      isPowerless: isReadOnly && !/\bsecrets\.(?!github_token)/i.test(sourceOf(node) + sourceOf(at(root, 'env'))),
      env: new Map([...textsOf(at(root, 'env')), ...textsOf(at(node, 'env'))]),
      outputs: textsOf(at(node, 'outputs')),
      steps: itemsOf(at(node, 'steps')).flatMap((step) => (isMap(step) ? stepOf(step, node) : [])),
    };
  }

  const on = at(root, 'on');
  const triggers: [string, string[]][] = isMap(on)
    ? entriesOf(on).map(([event, filters]) => [event, entriesOf(filters).map(([name]) => name)])
    : itemsOf(on).map((event) => [stringOf(event), []]);
  const jobs = at(root, 'runs') ? [jobOf(['', at(root, 'runs')])] : entriesOf(at(root, 'jobs')).map(jobOf);
  return { triggers: new Map(triggers), jobs };
}

/** Where a piece of a scalar's value stands in the file, or else the whole scalar. */
export function spanIn(file: string, scalar: Text, piece: string): Span {
  const offset = file.slice(scalar.startIndex, scalar.endIndex).indexOf(piece);
  const startIndex = scalar.startIndex + Math.max(0, offset);
  return { startIndex, endIndex: offset < 0 ? scalar.endIndex : startIndex + piece.length };
}

/** A shell script's lines, without comments. */
export function commandsOf(run: Text | undefined): string[] {
  return (run?.value ?? '').split('\n').flatMap((line) => (line.trim().startsWith('#') ? [] : line.trim() || []));
}
