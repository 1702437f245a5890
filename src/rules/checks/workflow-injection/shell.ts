import { EXPRESSION } from './expressions.js';
import type { Effects, Taint } from './taint.js';

const VARIABLE = /(?<!\\)\$(?:\{(\w+)\}|(\w+))/g;
const ASSIGNMENT = /^(?:export\s+|local\s+)?(\w+)=(.*)/;
const WRITE = /^echo\s+(?:-[ne]+\s+)?["']?(?:([\w-]+)(=|<<))?(.*?)(?:>>\s*"?\$\{?GITHUB_(OUTPUT|ENV)\b.*)?$/;
const SET_OUTPUT = /::set-output name=([\w-]+)::(.*)/;
/** The text that a command runs as code. Between single quotes, the inner shell expands a variable safely. */
const CODE =
  /(?:^|[;&|(]\s*)(?:eval\s+([^;&|'][^;&|]*)|(?:bash|sh|python3?|node|ruby|perl)\s+-[ce]\s+("(?:[^"\\]|\\.)*")|echo\s+([^|']*)\|\s*(?:ba)?sh\s*$)/;

/** The untrusted text that some words yield as it is. What a command has processed may be clean. */
function yielded(words: string, variables: Map<string, string>, taint: Taint): string | undefined {
  const bare = words.replace(EXPRESSION, '');
  if (/\$\(|`|\|/.test(bare)) return undefined;
  const named = [...bare.replace(/(^|[\s=])'[^']*'/g, '$1').matchAll(VARIABLE)].map(([, braced, plain]) =>
    variables.get(braced ?? plain ?? ''),
  );
  return named.find(Boolean) ?? taint.inText(words);
}

/** Follows untrusted variables through the lines of a shell script. */
export function followShell(commands: string[], taint: Taint): Effects {
  const variables = new Map(taint.variables);
  const effects: Effects = { outputs: new Map(), exported: new Map(), sinks: [] };
  /** The name of a value of several lines that is being written. */
  let open: { name: string; file: string | undefined } | undefined;
  for (const [index, line] of commands.entries()) {
    const [, assigned, value = ''] = ASSIGNMENT.exec(line) ?? [];
    const held = assigned && yielded(value, variables, taint);
    if (assigned && held) variables.set(assigned, held);
    else if (assigned) variables.delete(assigned);
    // A script that tests a value may reject the harmful ones.
    if (/=~|\bgrep\s+-\w*q|^case\s/.test(line))
      for (const [, braced, plain] of line.matchAll(VARIABLE)) variables.delete(braced ?? plain ?? '');

    const code = CODE.exec(line)?.slice(1).find(Boolean)?.replace(EXPRESSION, '') ?? '';
    const run = yielded(code.replaceAll("'", ''), variables, taint);
    if (run) effects.sinks.push({ piece: line, source: run, kind: 'code' });

    const [, legacy, legacyValue] = SET_OUTPUT.exec(line) ?? [];
    const [isWrite, key, operator, words = '', target] = WRITE.exec(line) ?? [];
    if (!isWrite) continue;
    // The lines of a group share the redirection at its end.
    const groupEnd =
      commands.lastIndexOf('{', index) >= 0 ? commands.slice(index).find((each) => each.startsWith('}')) : '';
    const file = legacy ? 'OUTPUT' : (target ?? /GITHUB_(OUTPUT|ENV)/.exec(groupEnd ?? '')?.[1]);
    if (key) open = operator === '<<' ? { name: key, file } : undefined;
    const name = legacy ?? key ?? (open?.file === file ? open?.name : undefined);
    const source = file && name && yielded(legacyValue ?? words, variables, taint);
    if (!source) continue;
    (file === 'ENV' ? effects.exported : effects.outputs).set(name, source);
    const hasLines = /body|message|tojson/.test(source) && !words.includes('${{');
    if (file === 'ENV' && operator === '=' && hasLines)
      effects.sinks.push({ piece: line, source, kind: 'environment' });
  }
  return effects;
}
