import { appendText, joined } from '../../../flow/builtins/collections.js';
import { collection, copyInto, deleteKey, nextOrExtreme, toList } from '../../../flow/builtins/containers.js';
import {
  compilePattern,
  inputs,
  isMember,
  length,
  numberFrom,
  numberTest,
  parseNumber,
  relativePath,
  segment,
  toBoolean,
  toText,
  unknownResult,
} from '../../../flow/builtins/functions.js';
import { callFunction, callOnAnything } from '../../../flow/builtins/index.js';
import { isMatch } from '../../../flow/builtins/strings.js';
import type { Builtin } from '../../../flow/builtins/table.js';
import { table } from '../../../flow/builtins/table.js';
import { asNumber, concatenate, format } from '../../../flow/builtins/text.js';
import { appended, extended } from '../../../flow/interpret/heap.js';
import { vouchFor } from '../../../flow/judge/guards.js';
import type { Semantics } from '../../../flow/semantics.js';
import { listContents } from '../../../flow/state/contents.js';
import { NO_FACTS } from '../../../flow/state/facts.js';
import { objectsOf } from '../../../flow/state/refs.js';
import type { Value } from '../../../flow/state/value.js';
import { implying, onlyConstant, opened, refTo, UNKNOWN } from '../../../flow/state/value.js';
import { ITERATOR_FUNCTIONS } from './iterators.js';

function formatted([template = UNKNOWN, ...values]: Value[]): Value {
  return format(template, values);
}

function builderIn(value: Value): Value {
  return { ...value, refs: objectsOf(value).filter(({ shape }) => shape === 'builder') };
}

/** The functions of the standard library, and of libraries that stand in for it. */
const FUNCTIONS = table<Builtin>(
  {
    'string strconv.Itoa': toText,
    int: parseNumber,
    'int8 int16 int32 int64 uint uint8 uint32 uint64 float32 float64': numberFrom,
    'strconv.Atoi strconv.ParseInt strconv.ParseUint strconv.ParseFloat strconv.ParseBool': (m, [text = UNKNOWN]) =>
      m.newList([asNumber(text), implying(NO_FACTS, vouchFor(text))]),
    'unicode.IsLetter unicode.IsDigit': numberTest,
    bool: toBoolean,
    len: length,
    cap: unknownResult,
    'fmt.Sprintf fmt.Errorf': (_m, _args, invocation) => formatted(inputs(invocation)),
    'fmt.Sprint fmt.Sprintln errors.New': (_m, _args, invocation) => opened(concatenate(inputs(invocation))),
    'fmt.Fprintf': (m, [target = UNKNOWN, ...rest]) => appendText(m, builderIn(target), formatted(rest)),
    'fmt.Fprint fmt.Fprintln': (m, [target = UNKNOWN, ...rest]) => appendText(m, builderIn(target), ...rest),
    'strings.Join': (m, [items = UNKNOWN, separator = UNKNOWN]) => joined(m, items, separator),
    'regexp.MustCompile regexp.Compile': compilePattern,
    'regexp.MatchString': (m, [pattern, subject = UNKNOWN]) =>
      m.newList([isMatch(m, pattern, subject, 'none'), UNKNOWN]),
    'path/filepath.Dir': segment('parent'),
    'path/filepath.Rel': relativePath,
    'slices.Contains': isMember,
    recover: (m) => m.panic ?? UNKNOWN,
    'slices.Clone': toList,
    'bytes.NewBufferString': collection('builder'),
    append: (m, [list = UNKNOWN, ...items], { spread }) => {
      const start = onlyConstant(list) === null ? listContents([]) : extended(m, listContents([]), list);
      const contents = items.reduce(appended, start);
      return refTo(m.newObject('list', spread ? extended(m, contents, m.newList([], spread)) : contents));
    },
    copy: (m, [target, source]) => copyInto(m, target, source),
    delete: deleteKey,
    'min max': nextOrExtreme,
  },
  ITERATOR_FUNCTIONS,
);

export const callBuiltin: Semantics['callBuiltin'] = (m, names, name, invocation) => {
  const result = callFunction(m, FUNCTIONS, names, invocation);
  if (result) return result;
  if (!names.some(({ text }) => text === `strings.${name}` || text === `bytes.${name}`))
    return callOnAnything(m, name, invocation);
  // These packages hold as functions what other languages have as methods of a text.
  const [text = UNKNOWN, ...args] = invocation.args;
  return m.semantics.textMethods.get(name)?.(m, text, args, invocation);
};
