import { regexOf } from '../../../flow/builtins/strings.js';
import { native } from '../../../flow/builtins/table.js';
import { safeIfMatched } from '../../../flow/judge/patterns.js';
import { ANY_TEXT, FIXED, parsed, type Schema, unread } from '../../../flow/judge/schemas.js';
import type { LibraryName } from '../../../flow/library.js';
import type { Invocation, Machine } from '../../../flow/machine.js';
import { contentsOf } from '../../../flow/state/contents.js';
import { NO_FACTS } from '../../../flow/state/facts.js';
import { objectsOf, type Ref } from '../../../flow/state/refs.js';
import { OBJECT_RULES } from '../../../flow/state/taint.js';
import { implying, refTo, UNKNOWN, type Value } from '../../../flow/state/value.js';

// The schemas of Zod, Joi and Yup.

const BUILDER = /^(zod(?:\/\w+)?|(?:@hapi\/)?joi|yup)\.(?:z\.)?(?:coerce\.|iso\.)?(\w+)$/;
/** A builder or a method after which no free text is left. */
const STRICT =
  /^(number|int|integer|bigint|bool|boolean|stringbool|date|datetime|isoDate|time|enum|nativeEnum|literal|null|undefined|uuid(v\d)?|guid|cuid2?|ulid|nanoid|alphanum|token|hex|valid|oneOf)$/;
const FREE_TEXT = /^(string|url|email)$/;
const ANYTHING = /^(any|unknown|mixed)$/;
/** These run a function of the project's, which may refuse or change anything. */
const CUSTOM = /^(refine|superRefine|check|custom|test|transform|external|when|preprocess|lazy)$/;
const PARSERS = /^(parse|parseAsync|validateAsync|validateSync)$/;

const schemas = new WeakMap<Ref, Schema>();

function schemaOf(value: Value | undefined): Schema {
  const known = value?.refs.flatMap((ref) => schemas.get(ref) ?? []) ?? [];
  if (known.length > 1) return { kind: 'union', options: known };
  return known[0] ?? unread('its schema');
}

function fieldsOf(shape: Value | undefined): Map<string, Value> {
  return new Map(objectsOf(shape ?? UNKNOWN).flatMap((object) => [...contentsOf(object).fields]));
}

function objectSchema(shape: Value | undefined): Schema {
  if (!shape) return { kind: 'object', fields: new Map(), others: ANY_TEXT };
  const [object] = objectsOf(shape);
  if (!object) return schemaOf(shape);
  const fields = new Map([...fieldsOf(shape)].map(([key, field]) => [key, schemaOf(field)]));
  return { kind: 'object', fields, others: contentsOf(object).rest && unread('its schema') };
}

/** `later` replaces the fields that both have. */
function merged(first: Schema, later: Schema): Schema {
  if (first.kind === 'union') return { ...first, options: first.options.map((option) => merged(option, later)) };
  if (later.kind === 'union') return { ...later, options: later.options.map((option) => merged(first, option)) };
  if (first.kind !== 'object' || later.kind !== 'object') return unread('its schema');
  const others = first.fields.size > 0 ? (later.others ?? first.others) : later.others;
  return { kind: 'object', fields: new Map([...first.fields, ...later.fields]), others };
}

function unionOf(options: Value[]): Schema {
  const items = options.flatMap((each) => (objectsOf(each).length > 0 ? [...fieldsOf(each).values()] : [each]));
  return items.length > 0 ? { kind: 'union', options: items.map(schemaOf) } : unread('its schema');
}

function build(name: string, args: Value[]): Schema | undefined {
  const [first, second] = args;
  if (STRICT.test(name)) return FIXED;
  if (FREE_TEXT.test(name)) return { kind: 'text', safe: OBJECT_RULES };
  if (ANYTHING.test(name)) return ANY_TEXT;
  if (name === 'preprocess') return schemaOf(second);
  if (CUSTOM.test(name)) return unread(`\`${name}\` in its schema`);
  if (name === 'object' || name === 'strictObject') return objectSchema(first);
  if (name === 'looseObject') return withMethod(objectSchema(first), 'loose', []);
  if (name === 'array' || name === 'set') return { kind: 'list', item: first ? schemaOf(first) : ANY_TEXT };
  if (name === 'tuple') return { kind: 'list', item: unionOf(args.slice(0, 1)) };
  if (name === 'union' || name === 'alternatives') return unionOf(args.slice(0, name === 'union' ? 1 : undefined));
  if (name === 'discriminatedUnion') return unionOf(args.slice(1, 2));
  if (name === 'intersection') return merged(schemaOf(first), schemaOf(second));
  if (name === 'record')
    return { kind: 'object', fields: new Map(), others: schemaOf(args.at(-1)), keys: second && schemaOf(first) };
  return name === 'optional' || name === 'nullable' ? schemaOf(first) : undefined;
}

/** A method that is not named here, such as `min` or `optional`, changes nothing that matters. */
function withMethod(schema: Schema, name: string, args: Value[]): Schema {
  const [first] = args;
  if (name === 'array') return { kind: 'list', item: schema };
  if (name === 'or' || name === 'try')
    return schema.kind === 'object' && !first?.refs.length
      ? schema
      : { kind: 'union', options: [...(name === 'or' ? [schema] : []), unionOf(args)] };
  if (name === 'pipe') return schemaOf(first);
  if (schema.kind === 'list') return /^(items|of)$/.test(name) ? { ...schema, item: unionOf(args) } : schema;
  if (/^(extend|safeExtend|merge|and|keys|shape|append)$/.test(name)) return merged(schema, objectSchema(first));
  if (schema.kind === 'object')
    return /^(passthrough|loose|unknown|catchall)$/.test(name)
      ? { ...schema, others: name === 'catchall' ? schemaOf(first) : ANY_TEXT }
      : schema;
  if (schema.kind !== 'text') return schema;
  if (STRICT.test(name)) return FIXED;
  if (CUSTOM.test(name)) return { ...schema, unread: `\`${name}\` in its schema` };
  if (!/^(regex|pattern|matches)$/.test(name)) return schema;
  const regex = regexOf(first);
  if (!regex) return { ...schema, unread: 'a pattern in its schema' };
  return { ...schema, safe: schema.safe | (regex.flags.includes('m') ? 0 : safeIfMatched(regex.source, 'none')) };
}

function objectOf(m: Machine, fields: Record<string, Value>): Value {
  return refTo(m.newObject('instance', { fields: new Map(Object.entries(fields)) }));
}

function callOnSchema(m: Machine, schema: Schema, library: string, name: string, args: Value[]): Value {
  const throws = PARSERS.test(name) || (name === 'validate' && library === 'yup');
  if (!throws && !/^(safeParse(Async)?|validate|isValid(Sync)?)$/.test(name))
    return schemaValue(m, withMethod(schema, name, args), library);
  const { value, facts } = parsed(m, schema, args[0] ?? UNKNOWN, name);
  if (throws) {
    m.store.learn(facts);
    return value;
  }
  if (name.startsWith('isValid')) return implying(facts);
  return objectOf(m, { data: value, value, success: implying(facts), error: implying(NO_FACTS, facts) });
}

function schemaValue(m: Machine, schema: Schema, library: string): Value {
  const get = (name: string): Value =>
    name === 'shape' && library.startsWith('zod') && schema.kind === 'object'
      ? objectOf(m, Object.fromEntries([...schema.fields].map(([key, field]) => [key, schemaValue(m, field, library)])))
      : native(({ args }) => callOnSchema(m, schema, library, name, args));
  const ref: Ref = { kind: 'namespace', get };
  schemas.set(ref, schema);
  return refTo(ref);
}

/** A call such as `z.object(…)` or `Joi.string()`; undefined for any other. */
export function buildSchema(m: Machine, names: readonly LibraryName[], { args }: Invocation): Value | undefined {
  for (const { text } of names) {
    const [, library = '', name] = BUILDER.exec(text) ?? [];
    const schema = name && build(name, args);
    if (schema) return schemaValue(m, schema, library);
  }
  return undefined;
}
