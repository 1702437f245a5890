import { BUDGET } from '../../../flow/budget.js';
import { newCollection } from '../../../flow/builtins/collections.js';
import {
  collection,
  copyOf,
  deepCopy,
  deleteKey,
  getByName,
  listOfArguments,
  nextOrExtreme,
  setByName,
  toList,
  toPairs,
} from '../../../flow/builtins/containers.js';
import {
  areEqual,
  compilePattern,
  identity,
  length,
  numberFrom,
  parseNumber,
  relativePath,
  segment,
  serialise,
  toBoolean,
  toText,
  unknownResult,
} from '../../../flow/builtins/functions.js';
import { callFunction, callOnAnything } from '../../../flow/builtins/index.js';
import { filtered, mapped, reduced } from '../../../flow/builtins/iteration.js';
import { match, replaced, wordsOf } from '../../../flow/builtins/strings.js';
import type { Builtin } from '../../../flow/builtins/table.js';
import { native, table } from '../../../flow/builtins/table.js';
import { callSoon, partial } from '../../../flow/builtins/tasks.js';
import { asText } from '../../../flow/builtins/text.js';
import { elementOf, knownItems, update, withKey } from '../../../flow/interpret/heap.js';
import { perhaps } from '../../../flow/interpret/paths.js';
import { vouchFor } from '../../../flow/judge/guards.js';
import { instanceTest } from '../../../flow/judge/types.js';
import type { Semantics } from '../../../flow/semantics.js';
import { NO_FACTS } from '../../../flow/state/facts.js';
import { OBJECT_RULES, PATH_RULE, partOf } from '../../../flow/state/taint.js';
import {
  constant,
  implying,
  madeSafe,
  mapTaints,
  onlyNumber,
  refTo,
  tainted,
  UNKNOWN,
} from '../../../flow/state/value.js';

const regexCall =
  (anchors: 'none' | 'start' | 'both'): Builtin =>
  (m, [pattern, subject = UNKNOWN]) =>
    match(m, pattern, subject, anchors);

/** The functions of the standard library, and of libraries that stand in for it. */
const FUNCTIONS = table<Builtin>({
  'str repr bytes os.fspath': toText,
  'int float': parseNumber,
  'round abs ord': numberFrom,
  'shlex.split': (m, [line = UNKNOWN]) => wordsOf(m, line) ?? asText(line),
  isinstance: (m, [value = UNKNOWN, type = UNKNOWN]) => {
    if (type.names.some(({ text }) => text === 'str')) return implying(vouchFor(value, OBJECT_RULES));
    return type.names.some(({ text }) => /^(int|float|bool)$/.test(text))
      ? implying(vouchFor(value))
      : instanceTest(m, value, type);
  },
  bool: toBoolean,
  len: length,
  range: (m, args) => {
    const [first, second] = args.map(onlyNumber);
    const [from, to] = args.length === 1 ? [0, first] : [first, second];
    if (args.length > 2 || from === undefined || to === undefined || to - from > BUDGET.unrolledRounds) return UNKNOWN;
    return m.newList(Array.from({ length: to - from }, (_, at) => constant(from + at)));
  },
  'type id hash hasattr callable': unknownResult,
  'json.dumps': serialise,
  're.compile': compilePattern,
  're.match': regexCall('start'),
  're.fullmatch': regexCall('both'),
  're.search re.findall': regexCall('none'),
  're.sub': (m, [pattern, by = UNKNOWN, subject = UNKNOWN]) =>
    replaced(m, subject, pattern, by, { isPattern: true, isGlobal: true }),
  'os.path.commonpath os.path.commonprefix os.path.dirname': segment('parent'),
  'os.path.splitext': (m, [path = UNKNOWN]) =>
    m.newList([
      asText(path),
      madeSafe(
        mapTaints(tainted(path.taints), (taint) => partOf(taint, 'extension')),
        PATH_RULE,
      ),
    ]),
  'os.path.relpath': relativePath,
  'hmac.compare_digest secrets.compare_digest': areEqual,
  'asyncio.run asyncio.create_task asyncio.ensure_future asyncio.wait_for': identity,
  'typing.cast': (_m, args) => args[1],
  'list tuple iter collections.deque queue.Queue asyncio.Queue': toList,
  'set frozenset': collection('set'),
  'dict collections.OrderedDict collections.defaultdict': (m, [source], { keywords }) => {
    const map = newCollection(m, 'map', source?.names.length && !source.taints.length ? undefined : source);
    for (const [key, value] of keywords ?? []) update(m, map, (contents) => withKey(contents, constant(key), value));
    return map;
  },
  'types.SimpleNamespace': (m, _args, { keywords }) =>
    refTo(m.newObject('instance', { fields: keywords ?? new Map() })),
  'io.StringIO': collection('builder'),
  'asyncio.gather': listOfArguments,
  delattr: deleteKey,
  'sorted reversed': (m, [source = UNKNOWN]) => m.newList([], elementOf(m, source)),
  'next min max': nextOrExtreme,
  enumerate: toPairs,
  zip: (m, args) => m.newList([], m.newList(args.map((source) => elementOf(m, source)))),
  map: (m, [callback = UNKNOWN, source = UNKNOWN]) => mapped(m, source, callback),
  filter: (m, [callback = UNKNOWN, source = UNKNOWN]) => filtered(m, source, callback),
  'functools.reduce': (m, [callback = UNKNOWN, source = UNKNOWN, start]) => reduced(m, source, callback, start),
  'all any': (m, [tests = UNKNOWN], { node }) => {
    const { ifTrue = NO_FACTS, ifFalse = NO_FACTS } = elementOf(m, tests).implies ?? {};
    const ofWhole = (facts: typeof ifTrue): typeof ifTrue =>
      facts.map(({ id, rules }) => ({ id: id.replace(/\[\]\/$/, ''), rules }));
    return node?.callee.op === 'name' && node.callee.name === 'all'
      ? implying(ofWhole(ifTrue))
      : implying(
          ifTrue.filter(({ id }) => !id.endsWith('[]/')),
          ofWhole(ifFalse),
        );
  },
  'copy.copy': (m, [value = UNKNOWN]) => copyOf(m, value, 0),
  'copy.deepcopy': deepCopy,
  getattr: getByName,
  setattr: setByName,
  'asyncio.to_thread': callSoon,
  'threading.Thread multiprocessing.Process': (m, _args, { keywords }) => {
    const given = keywords?.get('args') ?? m.newList([]);
    const args = knownItems(m, given);
    perhaps(m, () =>
      m.call(keywords?.get('target') ?? UNKNOWN, args ? { args } : { args: [], spread: elementOf(m, given) }),
    );
    return UNKNOWN;
  },
  'functools.partial': (m, [callee = UNKNOWN, ...args], { keywords }) => partial(m, callee, { args, keywords }),
  'functools.wraps': () => native(({ args }) => args[0] ?? UNKNOWN),
});

export const callBuiltin: Semantics['callBuiltin'] = (m, names, name, invocation) =>
  callFunction(m, FUNCTIONS, names, invocation) ?? callOnAnything(m, name, invocation);
