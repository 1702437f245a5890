import { BUDGET } from '../budget.js';
import {
  appended,
  elementOf,
  extended,
  knownItems,
  overlaid,
  readKey,
  update,
  withKey,
  withoutKey,
} from '../interpret/heap.js';
import { perhaps } from '../interpret/paths.js';
import { equality, implicationsOf, membership, vouchFor } from '../judge/guards.js';
import type { Invocation, Machine } from '../machine.js';
import { contentsOf, deepTaints, EMPTY, listContents } from '../state/contents.js';
import { NO_FACTS } from '../state/facts.js';
import { type HeapObject, isCallable, objectsOf } from '../state/refs.js';
import { derivedFrom, PATH_RULE, partOf } from '../state/taint.js';
import {
  constant,
  implying,
  join,
  joinAll,
  madeSafe,
  mapTaints,
  onlyConstant,
  onlyNumber,
  onlyString,
  opened,
  refTo,
  tainted,
  UNKNOWN,
  type Value,
  withTaints,
} from '../state/value.js';
import { appendText, joined, newCollection, sizeOf } from './collections.js';
import { filtered, mapped, pairsOf, partsOf, reduced } from './iteration.js';
import { objectSchema } from './schemas.js';
import { compile, isMatch, match, replaced, wordsOf } from './strings.js';
import { type Builtin, native, table } from './table.js';
import { asNumber, asText, concatenate, format, joinWith } from './text.js';

const identity: Builtin = (_m, [value]) => value ?? UNKNOWN;
const collection =
  (shape: HeapObject['shape']): Builtin =>
  (m, [source]) =>
    newCollection(m, shape, source);
const inputs = ({ args, spread }: Invocation): Value[] => (spread ? [...args, spread] : args);

function toNumber(values: Value[]): Value {
  const only = values.length === 1 ? onlyConstant(values[0]) : undefined;
  if (/^\d{1,9}$/.test(String(only))) return constant(Number(only));
  return { ...asNumber(...values), implies: implying(values.flatMap((value) => vouchFor(value))).implies };
}

/** A conversion that throws on anything but a number. */
const parseNumber: Builtin = (m, args) => {
  m.store.learn(args[0] && vouchFor(args[0]));
  return { ...toNumber(args.slice(0, 1)), implies: undefined };
};

function formatted(m: Machine, values: Value[]): Value {
  const [template = UNKNOWN, ...rest] = values[0]?.names.some(({ text }) => text.includes('Locale'))
    ? values.slice(1)
    : values;
  return format(template, (m.language === 'java' && rest.length === 1 && knownItems(m, rest[0] as Value)) || rest);
}

/** Serialising keeps the data, and parsing the result gives an object that is tainted throughout. */
const serialise: Builtin = (_m, [value = UNKNOWN]) => tainted(deepTaints(value));

function copyOf(m: Machine, value: Value, depth: number): Value {
  const copy = (object: HeapObject): HeapObject => {
    const contents = contentsOf(object);
    const fields = new Map(
      [...contents.fields].map(([key, field]) => [key, depth > 0 ? copyOf(m, field, depth - 1) : field]),
    );
    return Object.assign(m.newObject(object.shape, { ...contents, fields }), {
      type: object.type,
      isAssumed: object.isAssumed,
    });
  };
  m.steps += value.refs.length;
  return { ...value, refs: value.refs.map((ref) => (ref.kind === 'object' ? copy(ref) : ref)) };
}

export function partial(m: Machine, callee: Value, bound: Omit<Invocation, 'node'>): Value {
  return refTo({
    kind: 'native',
    call: (call) =>
      m.call(callee, {
        ...call,
        ...bound,
        args: [...bound.args, ...call.args],
        keywords: new Map([...(bound.keywords ?? []), ...(call.keywords ?? [])]),
        spread: call.spread,
      }),
  });
}

function promisified(m: Machine, callee: Value): Value {
  const start = (call: Invocation): Value =>
    native(({ args: [settle = UNKNOWN] }) => {
      const callback = native(({ args }) => m.call(settle, { args: args.slice(1) }));
      return m.call(callee, { ...call, args: [...call.args, callback] });
    });
  return native((call) => promise(m, start(call)));
}

function promise(m: Machine, executor: Value): Value {
  const outcome = m.newList([]);
  const settle = refTo({
    kind: 'native',
    call: (call) => {
      update(m, outcome, (contents) => inputs(call).slice(0, 1).reduce(appended, contents));
      return UNKNOWN;
    },
  });
  perhaps(m, () => m.call(executor, { args: [settle, UNKNOWN] }));
  return elementOf(m, outcome);
}

const later: Builtin = (m, [callback, , ...args]) =>
  callback && isCallable(callback) ? perhaps(m, () => m.call(callback, { args })) : undefined;
const regexCall =
  (anchors: 'none' | 'start' | 'both'): Builtin =>
  (m, [pattern, subject = UNKNOWN]) =>
    match(m, pattern, subject, anchors);
const segment =
  (name: string): Builtin =>
  (_m, args) =>
    tainted(args.flatMap((value) => deepTaints(value)).map((taint) => partOf(taint, name)));

/** Functions of the standard libraries. A Java name is given without its package. */
export const FUNCTIONS = table<Builtin>({
  'str repr String String.valueOf String.copyValueOf Objects.toString string bytes Buffer.from Arrays.toString Integer.toString Long.toString Double.toString Float.toString Character.toString strconv.Itoa os.fspath':
    (_m, [value]) => (value ? asText(value) : constant('')),
  'int float Integer.parseInt Integer.valueOf Long.parseLong Long.valueOf Double.parseDouble Double.valueOf Float.parseFloat Short.parseShort BigInt':
    parseNumber,
  Number: (_m, args) => toNumber(args),
  'parseInt parseFloat Number.parseInt Number.parseFloat round abs ord Boolean.parseBoolean Boolean.valueOf Math.floor Math.round Math.ceil Math.abs Math.trunc Math.min Math.max int8 int16 int32 int64 uint uint8 uint32 uint64 float32 float64':
    (_m, args) => asNumber(...args),
  'strconv.Atoi strconv.ParseInt strconv.ParseUint strconv.ParseFloat strconv.ParseBool': (m, [text = UNKNOWN]) =>
    m.newList([asNumber(text), implying(NO_FACTS, vouchFor(text))]),
  'isNaN Number.isNaN': (_m, [value = UNKNOWN]) => implying(NO_FACTS, value.implies?.ifTrue ?? vouchFor(value)),
  'Number.isInteger Number.isSafeInteger Number.isFinite StringUtils.isNumeric StringUtils.isAlphanumeric StringUtils.isAlpha unicode.IsLetter unicode.IsDigit Character.isLetterOrDigit Character.isDigit':
    (_m, [value = UNKNOWN]) => implying(value.implies?.ifTrue ?? vouchFor(value)),
  'assert assert.ok assert.strict Preconditions.checkArgument Preconditions.checkState Assert.isTrue Assert.state Validate.isTrue invariant tiny-invariant koa.Context.assert':
    (m, [test = UNKNOWN]) => {
      m.store.learn(implicationsOf(test).ifTrue);
      return UNKNOWN;
    },
  'shlex.split': (m, [line = UNKNOWN]) => wordsOf(m, line) ?? asText(line),
  isinstance: (_m, [value = UNKNOWN, type]) =>
    type?.names.some(({ text }) => /^(int|float|bool)$/.test(text)) ? implying(vouchFor(value)) : UNKNOWN,
  'bool Boolean': (_m, [value = UNKNOWN]) => ({ ...UNKNOWN, implies: value.implies }),
  len: (m, [value = UNKNOWN]) => sizeOf(m, value),
  range: (m, args) => {
    const [first, second] = args.map(onlyNumber);
    const [from, to] = args.length === 1 ? [0, first] : [first, second];
    if (args.length > 2 || from === undefined || to === undefined || to - from > BUDGET.unrolledRounds) return UNKNOWN;
    return m.newList(Array.from({ length: to - from }, (_, at) => constant(from + at)));
  },
  'type id hash hasattr callable cap': () => UNKNOWN,
  'String.format fmt.Sprintf fmt.Errorf': (m, _args, invocation) => formatted(m, inputs(invocation)),
  'fmt.Sprint fmt.Sprintln errors.New': (_m, _args, invocation) => opened(concatenate(inputs(invocation))),
  'fmt.Fprintf': (m, [target = UNKNOWN, ...rest]) => appendText(m, builderIn(target), formatted(m, rest)),
  'fmt.Fprint fmt.Fprintln': (m, [target = UNKNOWN, ...rest]) => appendText(m, builderIn(target), ...rest),
  'String.join': (m, [separator = UNKNOWN, ...items]) =>
    items.length === 1 ? joined(m, items[0] as Value, separator) : joinWith(separator, items),
  'strings.Join': (m, [items = UNKNOWN, separator = UNKNOWN]) => joined(m, items, separator),
  'JSON.stringify json.dumps': serialise,
  'RegExp re.compile Pattern.compile regexp.MustCompile regexp.Compile': (_m, [pattern, flags]) =>
    compile(pattern, flags),
  're.match': regexCall('start'),
  're.fullmatch': regexCall('both'),
  're.search re.findall': regexCall('none'),
  'Pattern.matches': (m, [pattern, subject = UNKNOWN]) => isMatch(m, pattern, subject, 'both'),
  'regexp.MatchString': (m, [pattern, subject = UNKNOWN]) => m.newList([isMatch(m, pattern, subject, 'none'), UNKNOWN]),
  're.sub': (m, [pattern, by = UNKNOWN, subject = UNKNOWN]) =>
    replaced(m, subject, pattern, by, { isPattern: true, isGlobal: true }),
  'os.path.commonpath os.path.commonprefix os.path.dirname path.dirname path/filepath.Dir': segment('parent'),
  'os.path.splitext': (m, [path = UNKNOWN]) =>
    m.newList([
      asText(path),
      madeSafe(
        mapTaints(tainted(path.taints), (taint) => partOf(taint, 'extension')),
        PATH_RULE,
      ),
    ]),
  'os.path.relpath path.relative path/filepath.Rel': (_m, args) =>
    mapTaints(tainted(args.flatMap(({ taints }) => taints)), (taint) => derivedFrom(taint, 'relative')),
  'Objects.equals hmac.compare_digest secrets.compare_digest': (m, [a = UNKNOWN, b = UNKNOWN]) => equality(m, a, b),
  'slices.Contains Object.hasOwn Object.prototype.hasOwnProperty.call': (m, [container = UNKNOWN, item = UNKNOWN]) =>
    membership(m, container, item),

  'list tuple iter collections.deque queue.Queue asyncio.Queue Array.from ArrayList LinkedList Vector Stack ArrayDeque PriorityQueue CopyOnWriteArrayList LinkedBlockingQueue ArrayBlockingQueue ConcurrentLinkedQueue List.copyOf Arrays.stream Arrays.copyOf slices.Clone':
    (m, [source, callback]) =>
      source && callback && isCallable(callback) ? mapped(m, source, callback) : newCollection(m, 'list', source),
  'set frozenset Set WeakSet HashSet LinkedHashSet TreeSet': collection('set'),
  'Map WeakMap HashMap LinkedHashMap TreeMap Hashtable ConcurrentHashMap': collection('map'),
  'dict collections.OrderedDict collections.defaultdict': (m, [source], { keywords }) => {
    const map = newCollection(m, 'map', source?.names.length && !source.taints.length ? undefined : source);
    for (const [key, value] of keywords ?? []) update(m, map, (contents) => withKey(contents, constant(key), value));
    return map;
  },
  'Object.fromEntries': collection('instance'),
  'types.SimpleNamespace': (m, _args, { keywords }) =>
    refTo(m.newObject('instance', { fields: keywords ?? new Map() })),
  'AtomicReference ThreadLocal': (m, [value]) =>
    refTo(m.newObject('map', { fields: new Map(value ? [['value', value]] : []) })),
  'StringBuilder StringBuffer StringWriter io.StringIO bytes.NewBufferString': collection('builder'),
  StringJoiner: (m) => newCollection(m, 'builder'),
  'Array Array.of Arrays.asList List.of Set.of Stream.of Collections.singletonList Collections.singleton asyncio.gather':
    (m, args, { spread }) =>
      args.length === 1 && m.language === 'java' && objectsOf(args[0] as Value)[0]?.shape === 'list'
        ? args[0]
        : m.newList(args, spread),
  'Map.of Collections.singletonMap': (m, args) =>
    refTo(
      m.newObject(
        'map',
        args.reduce(
          (contents, value, at) => (at % 2 ? withKey(contents, args[at - 1] as Value, value) : contents),
          EMPTY,
        ),
      ),
    ),
  append: (m, [list = UNKNOWN, ...items], { spread }) => {
    const start = onlyConstant(list) === null ? listContents([]) : extended(m, listContents([]), list);
    const contents = items.reduce(appended, start);
    return refTo(m.newObject('list', spread ? extended(m, contents, m.newList([], spread)) : contents));
  },
  'copy System.arraycopy': (m, args) => {
    const [target = UNKNOWN, source = UNKNOWN] = m.language === 'go' ? args : [args[2], args[0]];
    update(m, target, (contents) => withKey(contents, UNKNOWN, elementOf(m, source)));
    return UNKNOWN;
  },
  'delete Reflect.deleteProperty delattr': (m, [map = UNKNOWN, key = UNKNOWN]) => {
    update(m, map, (contents) => withoutKey(contents, key));
    return UNKNOWN;
  },
  'sorted reversed': (m, [source = UNKNOWN]) => m.newList([], elementOf(m, source)),
  'next min max': (m, args) =>
    args.length > 1 && args[0]?.refs.length === 0
      ? opened(joinAll(args))
      : args[0] && m.callMethod(args[0], '__next__', { args: [] }),
  'enumerate Object.entries': (m, [source = UNKNOWN]) => pairsOf(m, source),
  'Object.keys': (m, [source = UNKNOWN]) => partsOf(m, source, 0),
  'Object.values': (m, [source = UNKNOWN]) => partsOf(m, source, 1),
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
  'Object.assign': (m, [target = UNKNOWN, ...sources]) => {
    update(m, target, (contents) => sources.reduce(overlaid, contents));
    return target.refs.length > 0
      ? target
      : withTaints(
          target,
          sources.flatMap((source) => deepTaints(source)),
        );
  },
  'Object.create': (m, [prototype]) => refTo(Object.assign(m.newObject('instance'), { prototype })),
  'copy.copy': (m, [value = UNKNOWN]) => copyOf(m, value, 0),
  'copy.deepcopy structuredClone': (m, [value = UNKNOWN]) => copyOf(m, value, 3),
  'getattr Reflect.get': (m, [object = UNKNOWN, key = UNKNOWN, fallback]) => {
    const name = onlyString(key);
    const value = name === undefined ? readKey(m, object, key, m.line) : m.member(object, name, m.line);
    return fallback && value.isOpen ? join(value, fallback) : value;
  },
  'setattr Reflect.set': (m, [object = UNKNOWN, key = UNKNOWN, value = UNKNOWN]) => {
    update(m, object, (contents) => withKey(contents, key, value));
    return UNKNOWN;
  },

  'Promise.resolve Promise.all Object.freeze Object.seal Proxy Optional.of Optional.ofNullable Objects.requireNonNull CompletableFuture.completedFuture Mono.just Collections.unmodifiableList Collections.unmodifiableSet Collections.unmodifiableMap asyncio.run asyncio.create_task asyncio.ensure_future asyncio.wait_for':
    identity,
  'zod.z.object zod.object joi.object yup.object': (m, [shape = UNKNOWN]) => objectSchema(m, shape),
  'typing.cast': (_m, args) => args[1],
  'Promise.race Promise.any': (m, [all = UNKNOWN]) => elementOf(m, all),
  Promise: (m, [executor = UNKNOWN]) => promise(m, executor),
  'util.promisify': (m, [callee = UNKNOWN]) => (isCallable(callee) ? promisified(m, callee) : callee),
  'setTimeout setInterval': later,
  'setImmediate process.nextTick asyncio.to_thread CompletableFuture.supplyAsync': (m, [callback = UNKNOWN, ...args]) =>
    perhaps(m, () => m.call(callback, { args })),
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
  recover: (m) => m.panic ?? UNKNOWN,
});

function builderIn(value: Value): Value {
  return { ...value, refs: objectsOf(value).filter(({ shape }) => shape === 'builder') };
}
