import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { diffArrays } from 'diff';

/** One of QuixBugs' Python programs. The texts of code leave out the description that follows it in its file. */
export interface Program {
  name: string;
  path: string;
  /** The program with its tests and what they load. */
  files: Map<string, string>;
  faulty: string;
  right: string;
  /** The line that the right fix changes or, where it only adds one, the line after that. */
  faultyLine: string;
  /** Other one-line edits, those nearest to the right fix first. Some may happen to pass the tests. */
  variants: string[];
}

const MUTATIONS: [RegExp, string][] = [
  [/ <= /, ' < '],
  [/ < /, ' <= '],
  [/ > /, ' >= '],
  [/ == /, ' != '],
  [/ \+ /, ' - '],
  [/ - /, ' + '],
  [/\b1\b/, '2'],
  [/\b0\b/, '1'],
  [/ or /, ' and '],
  [/ and /, ' or '],
  [/\bnot /, ''],
  [/\bTrue\b/, 'False'],
  [/\bFalse\b/, 'True'],
  [/\bmax\(/, 'min('],
  [/\bmin\(/, 'max('],
  [/\((\w+), (\w+)\)/, '($2, $1)'],
  [/\bif (?!not)/, 'if not '],
  [/\breturn [\w.]+$/, 'return None'],
];

const codeLines = (text: string): string[] =>
  text
    .replace(/^"""[\s\S]*/m, '')
    .split('\n')
    .map((line) => line.trimEnd())
    .filter((line) => !/^\s*(#|$)/.test(line));

function mutate(lines: string[], index: number): string[] {
  const line = lines[index] ?? '';
  return MUTATIONS.filter(([pattern]) => pattern.test(line) && !line.startsWith('def ')).map(([pattern, stand]) =>
    lines.with(index, line.replace(pattern, stand)).join('\n'),
  );
}

function readProgram(checkout: string, name: string): Program {
  const read = (file: string): string => readFileSync(path.join(checkout, file), 'utf8');
  const file = `python_programs/${name}.py`;
  const [faulty = [], right = []] = [file, `correct_${file}`].map((one) => codeLines(read(one)));
  const [first] = diffArrays(faulty, right);
  const at = first?.added || first?.removed ? 0 : (first?.count ?? 0);
  const support = ['load_testdata', 'node', `test_${name}`].map((module) => `python_testcases/${module}.py`);
  const names = [file, 'conftest.py', `json_testcases/${name}.json`, ...support];
  const variants = new Set([...mutate(right, at), ...faulty.flatMap((_, index) => mutate(faulty, index))]);
  for (const known of [faulty, right]) variants.delete(known.join('\n'));
  return {
    name,
    path: file,
    files: new Map(names.filter((one) => existsSync(path.join(checkout, one))).map((one) => [one, read(one)])),
    faulty: read(file).replace(/^"""[\s\S]*/m, ''),
    right: right.join('\n'),
    faultyLine: faulty[Math.min(at, faulty.length - 1)] ?? '',
    variants: [...variants],
  };
}

export function readPrograms(checkout: string): Program[] {
  return readdirSync(path.join(checkout, 'python_testcases'))
    .flatMap((file) => /^test_(\w+)\.py$/.exec(file)?.[1] ?? [])
    .map((name) => readProgram(checkout, name));
}
