import type { SinkRow } from '../../core/catalog.js';
import { ruleOf } from '../../core/taxonomy.js';
import { asText } from '../builtins/text.js';
import type { Lines } from '../ir.js';
import { endsWithName, lastSegment, type Rows } from '../library.js';
import type { Invocation, Machine } from '../machine.js';
import { CONTENTS, contentsOf, deepTaints } from '../state/contents.js';
import { ALL_INPUT, afterFacts } from '../state/facts.js';
import { isCallable, objectsOf } from '../state/refs.js';
import { BULK, INDIRECT, isWeakValue, RULES_OF_KIND, ruleBit, SPLICED, type Taint } from '../state/taint.js';
import { closedConstants, outlineOf, type Value } from '../state/value.js';
import { applies, argumentsAt } from './arguments.js';
import { afterUnreadChecks } from './certainty.js';
import { reportWeakValue } from './uses.js';

const SQL =
  /^[\s(\0]*(select\s.*\bfrom\b|select\s+(\0|\w+\()|(insert|replace|merge)\s+(or \w+ |ignore )?into\b|update\s.*\bset\b|delete\s+from\b|(create|drop|alter|truncate)\s+(or replace |unique |temp\w* )?(table|index|view|database|schema|user|role|sequence|trigger|extension)\b|with\s.*\bselect\b|from\s.*\b(where|order by)\b)|^[\s(]*((release |rollback to )?savepoint|pragma)\s|\s(where\s.*(=|<|>|\blike\b|\bin\b)|(order|group) by\s)/is;
const SHOUTED_SQL =
  /^\s*(SELECT|CALL|EXEC|EXECUTE|GRANT|REVOKE|SET|SHOW|USE|COPY|DESCRIBE|EXPLAIN|VACUUM|LISTEN|NOTIFY|TRUNCATE|ROLLBACK|RELEASE|LOCK)\s/;
const TAG = /<\/?[a-z!][^<>]{0,200}>|<[a-z]+\s+[\w-]+=/i;
const INTERPRETER =
  /(^|[/\\])((ba|z|da|k|c|a)?sh|cmd|powershell|pwsh|python[\d.]*|node|perl|ruby|php|su|osascript)(\.exe)?$/i;
const SCRIPT_FLAG = /^(-[a-z]{0,2}c|\/c|\/k|-e|-r|-command|--eval)$/i;
const MEANT_AS_CODE = /code|source|src|script|program|file|path/i;
const WRAPPER = /(^|\/)(sudo|env|nohup|exec|xargs)$/;

/** The rules that a library's parameter or a weak value can break. */
const NEEDS_NO_REQUEST = RULES_OF_KIND.parameter | RULES_OF_KIND.random | RULES_OF_KIND.hash;

export function readsAsSql(value: Value): boolean {
  const outline = outlineOf(value);
  return SQL.test(outline) || SHOUTED_SQL.test(outline);
}

export function readsAsHtml(value: Value): boolean {
  return TAG.test(outlineOf(value));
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
  if (ruleBit(rule) & RULES_OF_KIND.secret) return asText(value).taints;
  const isPlain = !form || form === 'argv';
  const text = isPlain ? value : textOf(value);
  const taints = !text ? [] : isPlain ? deepTaints(text) : text.taints;
  if (!text || taints.length === 0) return [];
  const syntax = ruleOf(rule).taint?.syntax;
  const isRecognised = (syntax ?? form) === 'sql' ? readsAsSql(text) : readsAsHtml(text);
  if (form === 'sql' || form === 'html') return isRecognised ? taints : [];
  const mayBeObject = syntax ? INDIRECT | (isPlain ? 0 : BULK) : 0;
  return taints.filter(({ marks }) => isRecognised || !(marks & mayBeObject));
}

/** A library's caller may hand over a whole command, statement or program: that is what such a function is for. */
function isMisused(
  { marks, label }: Taint,
  { rule, form }: Omit<SinkRow, 'name'>,
  value: Value,
  isLater: boolean,
  isEval: boolean,
): boolean {
  if (rule === 'code-injection') return (marks & SPLICED) !== 0 || (isEval && !MEANT_AS_CODE.test(label));
  if (form === 'argv') return (marks & SPLICED) !== 0 && isLater;
  return (marks & SPLICED) !== 0 || (rule === 'command-injection' && isLater && value.refs.length > 0);
}

/** Reports the untrusted data in values that reach a sink. `name` is as the code spells it, and `resolved` the library's own. */
export function judgeSink(
  m: Machine,
  row: Omit<SinkRow, 'name'>,
  values: Value[],
  name: string,
  lines: Lines,
  resolved = name,
): void {
  const { line, endLine } = lines;
  const { rule, severity, form, except } = row;
  const isSure = form !== 'sql' && form !== 'html' && !(ruleBit(rule) & RULES_OF_KIND.secret);
  const isCommandLine =
    form === 'argv' &&
    m.semantics.splitsCommandLine &&
    values.length === 1 &&
    outlineOf(values[0] as Value).includes(' ');
  for (const [at, value] of (form === 'argv' ? executedParts(values) : values).entries()) {
    m.recorder?.sink(
      `${rule} ${lastSegment(name)}`,
      ruleBit(rule) & RULES_OF_KIND.request,
      value,
      `${line} ${m.path}`,
      isSure || (form === 'sql' ? readsAsSql(value) : readsAsHtml(value)),
    );
    if (m.survey && !closedConstants(value) && (isSure || (form === 'sql' && readsAsSql(value)))) {
      m.notice(NEEDS_NO_REQUEST & ruleBit(rule) && !isCallable(value) ? 'inconclusive' : 'sink');
    }
    for (const taint of afterFacts(taintsAt(value, row), m.store.facts)) {
      if (!(taint.rules & ruleBit(rule)) || except?.some((end) => endsWithName(taint.label, end))) continue;
      if (isWeakValue(taint)) reportWeakValue(m, taint, line, name);
      else if (
        taint.kind !== 'parameter' ||
        isMisused(taint, row, value, at > 0 || isCommandLine, /^(eval|exec|Function)$/.test(name))
      )
        m.report(
          { rule, severity, name, taint: afterUnreadChecks(m, taint, rule), line, endLine },
          { node: 'op' in lines ? lines : undefined, sink: resolved, text: outlineOf(asText(value)) },
        );
    }
  }
}

/** Returns whether the call is surely a sink, whose result is then not its input. */
export function judgeCall(m: Machine, rows: Rows, invocation: Invocation, name: string, resolved = name): boolean {
  const lines = invocation.node ?? { line: m.line, endLine: m.line };
  // What makes such a call unsafe may be a constant that only the caller knows.
  if (m.recorder && [...rows.unsafeCalls, ...rows.sinks].some(({ when, unless }) => when || unless))
    m.recorder.callOnInput(lastSegment(name), invocation);
  for (const row of rows.unsafeCalls) {
    if (row.when || row.unless) m.notice('inconclusive');
    const { rule, message, severity = 'medium' } = row;
    // Code that reads the entries' names before it unpacks them is taken to check them.
    const isOff =
      rule === 'path-traversal'
        ? m.readsEntryNames
        : m.store.facts.some(({ id, rules }) => id === ALL_INPUT && rules & ruleBit(rule));
    if (applies(row, invocation) && !isOff)
      m.report({ rule, message, severity, name, line: lines.line, endLine: lines.endLine }, { sink: resolved });
  }
  let isSink = false;
  for (const row of rows.sinks) {
    if (row.via === 'assignment' || !applies(row, invocation)) continue;
    const values = argumentsAt(invocation, row.arguments);
    judgeSink(m, row, values, name, lines, resolved);
    isSink ||= row.form === 'sql' ? values.some(readsAsSql) : row.form !== 'html' && row.rule !== 'insecure-random';
  }
  return isSink;
}
