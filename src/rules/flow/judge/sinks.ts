import type { SinkRow, SinkRule } from '../../../core/catalog.js';
import { asText } from '../builtins/text.js';
import type { Lines } from '../ir.js';
import type { Rows } from '../library.js';
import type { Invocation, Machine } from '../machine.js';
import { CONTENTS, contentsOf, deepTaints } from '../state/contents.js';
import { afterFacts } from '../state/facts.js';
import { objectsOf } from '../state/refs.js';
import { BULK, INDIRECT, isWeakValue, ruleBit, SPLICED, type Taint } from '../state/taint.js';
import { closedConstants, outlineOf, type Value } from '../state/value.js';
import { applies, argumentsAt } from './arguments.js';
import { reportWeakValue } from './uses.js';

const SQL =
  /^[\s(\0]*(select\s.*\bfrom\b|select\s+(\0|\w+\()|(insert|replace|merge)\s+(or \w+ |ignore )?into\b|update\s.*\bset\b|delete\s+from\b|(create|drop|alter|truncate)\s+(or replace |unique |temp\w* )?(table|index|view|database|schema|user|role|sequence|trigger|extension)\b|with\s.*\bselect\b|from\s.*\b(where|order by)\b)|^[\s(]*((release |rollback to )?savepoint|pragma)\s|\s(where\s.*(=|<|>|\blike\b|\bin\b)|(order|group) by\s)/is;
const SHOUTED_SQL =
  /^\s*(SELECT|CALL|EXEC|EXECUTE|GRANT|REVOKE|SET|SHOW|USE|COPY|DESCRIBE|EXPLAIN|VACUUM|LISTEN|NOTIFY|TRUNCATE|ROLLBACK|RELEASE|LOCK)\s/;
const TAG = /<\/?[a-z!][^<>]{0,200}>|<[a-z]+\s+[\w-]+=/i;
const INTERPRETER =
  /(^|[/\\])((ba|z|da|k|c|a)?sh|cmd|powershell|pwsh|python[\d.]*|node|perl|ruby|php|su|osascript)(\.exe)?$/i;
const SCRIPT_FLAG = /^(-[a-z]{0,2}c|\/c|\/k|-e|-r|-command|--eval)$/i;
const WRAPPER = /(^|\/)(sudo|env|nohup|exec|xargs)$/;

/** The rules that a library's parameter or a weak value can break. */
const NEEDS_NO_REQUEST: SinkRule[] = ['sql-injection', 'command-injection', 'code-injection', 'insecure-random'];

export function readsAsSql(value: Value): boolean {
  const outline = outlineOf(value);
  return SQL.test(outline) || SHOUTED_SQL.test(outline);
}

/** Texts only: collections and objects are sent as data. */
function textOf(value: Value): Value | undefined {
  const objects = objectsOf(value);
  if (objects.length > 0 && objects.every(({ shape }) => shape === 'builder')) return asText(value);
  return objects.some(({ isAssumed }) => isAssumed) ? undefined : value;
}

/** The parts of a command line that choose what runs. */
function executedParts(values: Value[]): Value[] {
  const words = values.flatMap((value) => {
    const lists = objectsOf(value).filter(({ shape }) => shape === 'list');
    if (lists.length === 0)
      return objectsOf(value).some(({ shape }) => shape === 'instance') && value !== values[0] ? [] : [value];
    const { fields, rest } = lists.map(contentsOf).reduce((a, b) => CONTENTS.join(a, b));
    return [...fields.values(), ...(rest ? [rest, rest] : [])];
  });
  const mayBe = (word: Value | undefined, pattern: RegExp): boolean =>
    word?.constants.some((each) => pattern.test(String(each))) ?? false;
  if (mayBe(words[0], WRAPPER)) words.shift();
  const [program] = words;
  if (!program) return [];
  const shell = program.constants.length === 0 ? 0 : words.findIndex((word) => mayBe(word, INTERPRETER));
  const flag = shell < 0 ? -1 : words.findIndex((word, at) => at > shell && mayBe(word, SCRIPT_FLAG));
  // `sh -c SCRIPT A B` hands A and B to the script as data; `cmd /c` runs all that follows.
  const takesAll = mayBe(words[flag], /^\/|^-command/i);
  return [program, ...(flag < 0 ? [] : words.slice(flag + 1, takesAll ? undefined : flag + 2))];
}

function taintsAt(value: Value, { form, rule }: Pick<SinkRow, 'form' | 'rule'>): readonly Taint[] {
  if (!form || form === 'argv') {
    const { taints } = asText(value);
    const isStatement = rule !== 'sql-injection' || readsAsSql(value);
    return rule === 'sensitive-data-logging'
      ? taints
      : deepTaints(value).filter(({ marks }) => isStatement || !(marks & INDIRECT));
  }
  const text = textOf(value);
  if (!text || text.taints.length === 0) return [];
  const isRecognised = rule === 'sql-injection' ? readsAsSql(text) : TAG.test(outlineOf(text));
  if (form !== 'text') return isRecognised ? text.taints : [];
  const mayBeObject = rule === 'xss' || rule === 'sql-injection' ? INDIRECT | BULK : 0;
  return text.taints.filter(({ marks }) => isRecognised || !(marks & mayBeObject));
}

/** Reports the untrusted data in values that reach a sink. */
export function judgeSink(m: Machine, row: Omit<SinkRow, 'name'>, values: Value[], name: string, lines: Lines): void {
  const { rule, severity, form } = row;
  const isSure = form !== 'sql' && form !== 'html' && rule !== 'sensitive-data-logging';
  for (const value of form === 'argv' ? executedParts(values) : values) {
    if (isSure && !closedConstants(value)) m.notice(NEEDS_NO_REQUEST.includes(rule) ? 'doubt' : 'sink');
    else if (form === 'sql' && !closedConstants(value) && readsAsSql(value)) m.notice('doubt');
    for (const taint of afterFacts(taintsAt(value, row), m.store.facts)) {
      if (!(taint.rules & ruleBit(rule))) continue;
      if (isWeakValue(taint)) reportWeakValue(m, taint, lines.line, name);
      else if (
        taint.kind !== 'parameter' ||
        (taint.marks & SPLICED && (form !== 'argv' || value !== values[0] || m.language === 'java'))
      ) {
        m.report({ rule, severity, name, taint, line: lines.line, endLine: lines.endLine });
      }
    }
  }
}

/** Returns whether the call is surely a sink, whose result is then not its input. */
export function judgeCall(m: Machine, rows: Rows, invocation: Invocation, name: string): boolean {
  const lines = invocation.node ?? { line: m.line, endLine: m.line };
  for (const row of rows.unsafeCalls) {
    if (row.when || row.unless) m.notice('doubt');
    const { rule, message, severity = 'medium' } = row;
    if (applies(row, invocation)) m.report({ rule, message, severity, name, line: lines.line, endLine: lines.endLine });
  }
  let isSink = false;
  for (const row of rows.sinks) {
    if (row.via === 'assignment' || !applies(row, invocation)) continue;
    const values = argumentsAt(invocation, row.arguments);
    judgeSink(m, row, values, name, lines);
    isSink ||= row.form === 'sql' ? values.some(readsAsSql) : row.form !== 'html' && row.rule !== 'insecure-random';
  }
  return isSink;
}
