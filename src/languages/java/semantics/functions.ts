import { memoize } from '../../../core/collections.js';
import { joined, newCollection } from '../../../flow/builtins/collections.js';
import { collection, copyInto, toList } from '../../../flow/builtins/containers.js';
import {
  areEqual,
  assertTrue,
  compilePattern,
  identity,
  inputs,
  numberFrom,
  numberTest,
  parseNumber,
  toBoolean,
  toText,
} from '../../../flow/builtins/functions.js';
import { callFunction, callOnAnything } from '../../../flow/builtins/index.js';
import { isMatch } from '../../../flow/builtins/strings.js';
import type { Builtin } from '../../../flow/builtins/table.js';
import { table } from '../../../flow/builtins/table.js';
import { callSoon } from '../../../flow/builtins/tasks.js';
import { format, joinWith } from '../../../flow/builtins/text.js';
import { knownItems, withKey } from '../../../flow/interpret/heap.js';
import type { Machine } from '../../../flow/machine.js';
import type { Semantics } from '../../../flow/semantics.js';
import { EMPTY } from '../../../flow/state/contents.js';
import { objectsOf } from '../../../flow/state/refs.js';
import type { Value } from '../../../flow/state/value.js';
import { onlyString, refTo, UNKNOWN } from '../../../flow/state/value.js';
import { placeholder, setting } from './properties.js';

const withoutPackage = memoize((name: string) => name.replace(/^([a-z][a-z\d]*\.)+(?=[A-Z])/, ''));

function formatted(m: Machine, values: Value[]): Value {
  const [template = UNKNOWN, ...rest] = values[0]?.names.some(({ text }) => text.includes('Locale'))
    ? values.slice(1)
    : values;
  return format(template, (rest.length === 1 && knownItems(m, rest[0] as Value)) || rest);
}

/** The functions of the standard library and of common helpers, without their packages. */
const FUNCTIONS = table<Builtin>({
  'String String.valueOf String.copyValueOf Objects.toString Arrays.toString Integer.toString Long.toString Double.toString Float.toString Character.toString':
    toText,
  'Integer.parseInt Integer.valueOf Long.parseLong Long.valueOf Double.parseDouble Double.valueOf Float.parseFloat Short.parseShort':
    parseNumber,
  'Boolean.parseBoolean Boolean.valueOf Math.floor Math.round Math.ceil Math.abs Math.min Math.max': numberFrom,
  'StringUtils.isNumeric StringUtils.isAlphanumeric StringUtils.isAlpha Character.isLetterOrDigit Character.isDigit':
    numberTest,
  'Preconditions.checkArgument Preconditions.checkState Assert.isTrue Assert.state Validate.isTrue': assertTrue,
  Boolean: toBoolean,
  'String.format': (m, _args, invocation) => formatted(m, inputs(invocation)),
  'String.join': (m, [separator = UNKNOWN, ...items]) =>
    items.length === 1 ? joined(m, items[0] as Value, separator) : joinWith(separator, items),
  'Pattern.compile': compilePattern,
  'Pattern.matches': (m, [pattern, subject = UNKNOWN]) => isMatch(m, pattern, subject, 'both'),
  'Objects.equals': areEqual,
  'Optional.of Optional.ofNullable Objects.requireNonNull CompletableFuture.completedFuture Mono.just Collections.unmodifiableList Collections.unmodifiableSet Collections.unmodifiableMap':
    identity,
  'ArrayList LinkedList Vector Stack ArrayDeque PriorityQueue CopyOnWriteArrayList LinkedBlockingQueue ArrayBlockingQueue ConcurrentLinkedQueue List.copyOf Arrays.stream Arrays.copyOf':
    toList,
  'HashSet LinkedHashSet TreeSet': collection('set'),
  'HashMap LinkedHashMap TreeMap Hashtable ConcurrentHashMap': collection('map'),
  'AtomicReference ThreadLocal': (m, [value]) =>
    refTo(m.newObject('map', { fields: new Map(value ? [['value', value]] : []) })),
  'StringBuilder StringBuffer StringWriter': collection('builder'),
  StringJoiner: (m) => newCollection(m, 'builder'),
  'Arrays.asList List.of Set.of Stream.of Collections.singletonList Collections.singleton': (m, args, { spread }) =>
    args.length === 1 && objectsOf(args[0] as Value)[0]?.shape === 'list' ? args[0] : m.newList(args, spread),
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
  'System.arraycopy': (m, [source, , target]) => copyInto(m, target, source),
  'CompletableFuture.supplyAsync': callSoon,
});

export const callBuiltin: Semantics['callBuiltin'] = (m, names, name, invocation) => {
  const result = callFunction(m, FUNCTIONS, names, invocation, withoutPackage);
  if (result) return result;
  const { args, receiver } = invocation;
  if (names.some(({ text }) => text.endsWith('.annotation.Value'))) return placeholder(m, args[0] ?? UNKNOWN);
  if (receiver?.taints.length === 0 && /^get(Required)?Property$|^getString$/.test(name))
    return setting(m, onlyString(args[0]), args[1]);
  return callOnAnything(m, name, invocation);
};
