import type { SinkForm } from '../../core/catalog.js';
import { asText } from '../builtins/text.js';
import { anyOf, contentsOf } from '../state/contents.js';
import { objectsOf } from '../state/refs.js';
import { BULK } from '../state/taint.js';
import { HOLE, outlineOf, tainted, type Value } from '../state/value.js';
import { fixesHost } from './guards.js';

// What a sink's `form` means: which parts of its arguments can do harm.

const SQL =
  /^[\s(\0]*(select\s.*\bfrom\b|select\s+(\0|\w+\()|(insert|replace|merge)\s+(or \w+ |ignore )?into\b|update\s.*\bset\b|delete\s+from\b|(create|drop|alter|truncate)\s+(or replace |unique |temp\w* )?(table|index|view|database|schema|user|role|sequence|trigger|extension)\b|with\s.*\bselect\b|from\s.*\b(where|order by)\b)|^[\s(]*((release |rollback to )?savepoint|pragma)\s|\s(where\s.*(=|<|>|\blike\b|\bin\b)|(order|group) by\s)/is;
const SHOUTED_SQL =
  /^\s*(SELECT|CALL|EXEC|EXECUTE|GRANT|REVOKE|SET|SHOW|USE|COPY|DESCRIBE|EXPLAIN|VACUUM|LISTEN|NOTIFY|TRUNCATE|ROLLBACK|RELEASE|LOCK)\s/;
const TAG = /<\/?[a-z!][^<>]{0,200}>|<[a-z]+\s+[\w-]+=/i;
const LDAP_FILTER = /^\(([&|!]\()*[a-z\0][\w\0-]*[~<>]?=.*\)$/is;
const XPATH = /^[\w.(*]*\/[^\s[]*\[[^\]]*(=|contains\(|starts-with\()/;
const HEADERS = /^(HTTP\/1\.[01] |(GET|POST|PUT) \S+ HTTP\/)|^(from|to|cc|bcc|subject|reply-to): [^\r\n]*\r?\n/im;
const LOGICAL_OPERATOR = /^\$(and|or|nor)$/;
/** The options of an SQL mapper, whose methods are named as MongoDB's are. */
const MAPPER_OPTIONS = ['where', 'select', 'include', 'relations', 'take', 'orderBy'];
const MAX_FILTER_DEPTH = 4;

export function readsAsSql(value: Value): boolean {
  const outline = outlineOf(value);
  return SQL.test(outline) || SHOUTED_SQL.test(outline);
}

export function readsAsHtml(value: Value): boolean {
  return TAG.test(outlineOf(value));
}

/** The places in a filter where an object would be read as operators. Below `$eq` or `$in` it is only a value. */
function fieldsOfFilter(filter: Value, depth = 0): Value[] {
  return objectsOf(filter).flatMap((object) => {
    const { fields, rest, keys } = contentsOf(object);
    if (object.type || depth > MAX_FILTER_DEPTH || MAPPER_OPTIONS.some((option) => fields.has(option))) return [];
    const inside = (value: Value | undefined): Value[] =>
      value ? [ownData(value), ...fieldsOfFilter(value, depth + 1)] : [];
    if (object.shape === 'list') return inside(anyOf(contentsOf(object)));
    const named = [...fields].flatMap(([key, value]) => {
      if (LOGICAL_OPERATOR.test(key) || key === '$match') return inside(value);
      return key.startsWith('$') ? [] : [ownData(value)];
    });
    return [...named, ...[rest, keys].flatMap((value) => (value ? ownData(value) : []))];
  });
}

function ownData(value: Value): Value {
  return { ...value, refs: [] };
}

function textMatching(pattern: RegExp): (value: Value) => Value[] {
  return (value) => [asText(value)].filter((text) => pattern.test(outlineOf(text)));
}

const PARTS: Partial<Record<SinkForm, (value: Value) => Value[]>> = {
  filter: (value) => [ownData(value), ...fieldsOfFilter(value)],
  fields: (value) => [tainted(value.taints.filter(({ marks }) => marks & BULK)), ...fieldsOfFilter(value)],
  document: (value) => [value, ...objectsOf(value).flatMap((object) => contentsOf(object).rest ?? [])].map(ownData),
  ldap: textMatching(LDAP_FILTER),
  xpath: textMatching(XPATH),
  headers: textMatching(HEADERS),
  address: (value) => (fixesHost(outlineOf(value).split(HOLE, 1)[0] as string) ? [] : [value]),
};

/** For the forms that pick parts of a value, those of them that carry data. Undefined for other forms. */
export function pickedParts(form: SinkForm | undefined, values: Value[]): Value[] | undefined {
  const pick = form && PARTS[form];
  return (
    pick &&
    values
      .flatMap((value) => (value.taints.length + value.refs.length > 0 ? pick(value) : []))
      .filter(({ taints }) => taints.length > 0)
  );
}
