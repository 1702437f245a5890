import { BUDGET } from '../budget.js';
import { knownItems } from '../interpret/heap.js';
import { equality, implicationsOf, membership, vouchFor } from '../judge/guards.js';
import type { Invocation, Machine } from '../machine.js';
import { deepTaints } from '../state/contents.js';
import { NO_FACTS } from '../state/facts.js';
import { objectsOf } from '../state/refs.js';
import { derivedFrom, PATH_RULE, partOf } from '../state/taint.js';
import {
  constant,
  implying,
  madeSafe,
  mapTaints,
  onlyConstant,
  onlyNumber,
  opened,
  tainted,
  UNKNOWN,
  type Value,
} from '../state/value.js';
import { appendText, joined, sizeOf } from './collections.js';
import { objectSchema } from './schemas.js';
import { compile, isMatch, match, replaced, wordsOf } from './strings.js';
import { type Builtin, table } from './table.js';
import { asNumber, asText, concatenate, format, joinWith } from './text.js';

const identity: Builtin = (_m, [value]) => value ?? UNKNOWN;
export const inputs = ({ args, spread }: Invocation): Value[] => (spread ? [...args, spread] : args);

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

const regexCall =
  (anchors: 'none' | 'start' | 'both'): Builtin =>
  (m, [pattern, subject = UNKNOWN]) =>
    match(m, pattern, subject, anchors);
const segment =
  (name: string): Builtin =>
  (_m, args) =>
    tainted(args.flatMap((value) => deepTaints(value)).map((taint) => partOf(taint, name)));

/** Conversions, formats, patterns and tests. */
export const VALUE_FUNCTIONS = table<Builtin>({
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

  'Promise.resolve Promise.all Object.freeze Object.seal Proxy Optional.of Optional.ofNullable Objects.requireNonNull CompletableFuture.completedFuture Mono.just Collections.unmodifiableList Collections.unmodifiableSet Collections.unmodifiableMap asyncio.run asyncio.create_task asyncio.ensure_future asyncio.wait_for':
    identity,
  'zod.z.object zod.object joi.object yup.object': (m, [shape = UNKNOWN]) => objectSchema(m, shape),
  'typing.cast': (_m, args) => args[1],
  recover: (m) => m.panic ?? UNKNOWN,
});

function builderIn(value: Value): Value {
  return { ...value, refs: objectsOf(value).filter(({ shape }) => shape === 'builder') };
}
