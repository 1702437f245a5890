import fc from 'fast-check';

/**
 * A web application in no particular language. Each route reads a value and hands it down a chain of helpers, each in
 * a file of its own, past checks and cleaners that also stand in files of their own and depend on settings.
 */
export const HELPERS = 7;
export const ROUTES = 3;
/** The last check and the last cleaner have none to delegate to. */
export const FILTERS = 3;

const pick = (weights) =>
  fc.oneof(...Object.entries(weights).map(([value, weight]) => ({ arbitrary: fc.constant(value), weight })));
const filter = fc.nat(FILTERS - 1);
/** What happens to the value before it goes on. */
const barrier = pick({ none: 14, check: 3, cleaner: 3, listed: 1, logged: 1, constant: 1, flaggedCheck: 1 });
const file = pick({ present: 14, deleted: 1 });
const link = pick({ named: 3, module: 2, reexport: 1 });

const PARTS = {
  route: { source: pick({ direct: 5, reader: 2, constant: 1 }), barrier, filter, link, next: fc.nat(2), file },
  helper: {
    form: pick({ function: 4, method: 2, field: 2 }),
    barrier,
    filter,
    link,
    sink: pick({ none: 4, safe: 2, spliced: 3, flagged: 1, built: 1 }),
    skip: pick({ 1: 5, 2: 1, 9: 1 }),
    file,
  },
  check: { test: pick({ list: 2, pattern: 2, delegate: 3, length: 1, always: 1 }), file },
  cleaner: { result: pick({ stripped: 3, delegate: 3, trimmed: 1, same: 1 }), file },
  shared: {
    isLegacy: fc.boolean(),
    isStrict: fc.boolean(),
    pattern: pick({ '^[a-z]+$': 2, '^.+$': 1 }),
    reader: pick({ input: 3, constant: 1 }),
    builder: pick({ spliced: 1, constant: 1 }),
  },
};
const COUNTS = { route: ROUTES, helper: HELPERS, check: FILTERS, cleaner: FILTERS, shared: 1 };

/** Every setting of a program, under a name such as `helper2.sink`. */
const FIELDS = Object.fromEntries(
  Object.entries(PARTS).flatMap(([part, fields]) =>
    Array.from({ length: COUNTS[part] }).flatMap((_, at) =>
      Object.entries(fields).map(([name, values]) => [`${part}${at}.${name}`, values]),
    ),
  ),
);

export const program = fc.record(FIELDS, { noNullPrototype: true });

/** The settings that decide most often whether input reaches a sink come up more often. */
const weightOf = (name) => (/^(check|cleaner|shared)|barrier|sink|source/.test(name) ? 4 : 1);

/** One setting with some values to try. The first that differs from the program's is taken. */
export const edit = fc.oneof(
  ...Object.entries(FIELDS).map(([name, values]) => ({
    arbitrary: fc.tuple(fc.constant(name), fc.array(values, { minLength: 12, maxLength: 12 })),
    weight: weightOf(name),
  })),
);

export function edited(settings, edits) {
  const changes = edits.map(([name, values]) => [name, values.find((value) => value !== settings[name]) ?? values[0]]);
  return { ...settings, ...Object.fromEntries(changes) };
}

function partOf(settings, part, at) {
  const fields = Object.keys(PARTS[part]).map((name) => [name, settings[`${part}${at}.${name}`]]);
  return { at, ...Object.fromEntries(fields) };
}

function barrierLines({ barrier: kind, filter: at, link: how }, code, use) {
  const check = () => code.not(use(`check${at}`, `accepts${at}`, how)('value'));
  switch (kind) {
    case 'check':
      return code.when(check(), [code.leave]);
    case 'flaggedCheck':
      return code.when(use.setting('STRICT'), code.when(check(), [code.leave]));
    case 'logged':
      return code.when(check(), [code.log]);
    case 'listed':
      return code.when(code.not(code.listed), [code.leave]);
    case 'cleaner':
      return [code.set(use(`cleaner${at}`, `tidy${at}`, how)('value'))];
    case 'constant':
      return [code.set('"fixed"')];
    default:
      return [];
  }
}

/** Each sink has a text of its own, and its line ends in a comment that names it. */
function sinkLines({ at, sink: kind, link: how }, code, use) {
  const [start, end] = [
    [`job${at} `, ''],
    [`SELECT id FROM table${at} WHERE name = '`, "'"],
    [`/srv/folder${at}/`, '.txt'],
  ][at % 3];
  const sink = (value) =>
    `${code.sinks[at % 3](`"${start}" + ${value}${end && ` + "${end}"`}`)} ${code.comment} sink${at}`;
  if (kind === 'none') return [];
  if (kind === 'flagged') return code.when(use.setting('LEGACY'), [sink('value')]);
  if (kind === 'built') return [sink(use('builder', 'label', how)('value'))];
  return [sink(kind === 'safe' ? '"fixed"' : 'value')];
}

/** The files of a program in one language. With `only`, the other routes are left out. */
export function render(settings, code, only) {
  const files = {};
  const shared = partOf(settings, 'shared', 0);
  const add = ({ file: state }, name, write) => {
    const unit = code.unit(name);
    if (state !== 'deleted') Object.assign(files, write(unit, unit.use));
  };
  const handOn = (at, how, unit) => (at < HELPERS ? unit.callHelper(at, settings[`helper${at}.form`], how) : []);

  for (let at = 0; at < ROUTES; at++) {
    const route = partOf(settings, 'route', at);
    if (only !== undefined && only !== at) continue;
    add(route, `route${at}`, (unit, use) => {
      const sources = {
        direct: () => code.input(`"key${at}"`),
        reader: () => use('reader', 'field', route.link)(code.request, `"key${at}"`),
        constant: () => '"fixed"',
      };
      const body = [code.declare(sources[route.source]()), ...barrierLines(route, code, use)];
      return unit.route(at, [...body, ...handOn(route.next, route.link, unit)]);
    });
  }
  for (let at = 0; at < HELPERS; at++) {
    const helper = partOf(settings, 'helper', at);
    add(helper, `helper${at}`, (unit, use) =>
      unit.helper(at, helper.form, [
        ...barrierLines(helper, code, use),
        ...sinkLines(helper, code, use),
        ...handOn(at + Number(helper.skip), helper.link, unit),
      ]),
    );
  }
  for (let at = 0; at < FILTERS; at++) {
    const [check, cleaner] = [partOf(settings, 'check', at), partOf(settings, 'cleaner', at)];
    const isLast = at === FILTERS - 1;
    add(check, `check${at}`, (unit, use) => {
      const tests = {
        list: () => code.listed,
        pattern: () => code.matches(use.setting('PATTERN')),
        delegate: () => (isLast ? code.listed : use(`check${at + 1}`, `accepts${at + 1}`, 'named')('value')),
        length: () => code.isShort,
        always: () => code.truth(true),
      };
      return unit.returning(`accepts${at}`, 'boolean', tests[check.test]());
    });
    add(cleaner, `cleaner${at}`, (unit, use) => {
      const results = {
        stripped: () => code.stripped,
        delegate: () => (isLast ? code.stripped : use(`cleaner${at + 1}`, `tidy${at + 1}`, 'module')('value')),
        trimmed: () => code.trimmed,
        same: () => 'value',
      };
      return unit.returning(`tidy${at}`, 'string', results[cleaner.result]());
    });
  }
  add({}, 'builder', (unit) => unit.returning('label', 'string', shared.builder === 'spliced' ? '"x" + value' : '"x"'));
  add({}, 'reader', (unit) => unit.reader(shared.reader === 'input' ? code.input('key') : '"fixed"'));
  add({}, 'settings', (unit) =>
    unit.settings({
      LEGACY: code.truth(shared.isLegacy),
      STRICT: code.truth(shared.isStrict),
      PATTERN: `"${shared.pattern}"`,
    }),
  );
  return { ...code.project, ...files };
}
