import { appended, elementOf, extended, overlaid, readKey, update, withKey, withoutKey } from '../interpret/heap.js';
import type { Machine } from '../machine.js';
import { contentsOf, deepTaints, EMPTY, listContents } from '../state/contents.js';
import { NO_FACTS } from '../state/facts.js';
import { type HeapObject, isCallable, objectsOf } from '../state/refs.js';
import {
  constant,
  implying,
  join,
  joinAll,
  onlyConstant,
  onlyString,
  opened,
  refTo,
  UNKNOWN,
  type Value,
  withTaints,
} from '../state/value.js';
import { newCollection } from './collections.js';
import { filtered, mapped, pairsOf, partsOf, reduced } from './iteration.js';
import { type Builtin, table } from './table.js';

const collection =
  (shape: HeapObject['shape']): Builtin =>
  (m, [source]) =>
    newCollection(m, shape, source);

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

/** Functions that make, copy or walk collections and objects. */
export const CONTAINER_FUNCTIONS = table<Builtin>({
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
});
