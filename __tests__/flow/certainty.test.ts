import { describe, expect, test } from 'vitest';
import { scan } from '../rules/support.js';
import { CONFIG, casesOf, expectMarked, PROGRAMS } from './support.js';

describe('a flow blocks only if it is certain', () => {
  test.each(
    casesOf({
      'a call that was not read is a guess': {
        python: ['sink(lib.prepare(source())) # medium\nsink(source().strip()) # found', 'import lib'],
        javascript: [
          'sink(lib.prepare(source())); // medium\nsink(String(source())); // found',
          "const lib = require('lib');",
        ],
        java: 'sink(org.lib.Lib.prepare(source())); // medium\nsink(Objects.requireNonNull(source())); // found',
        go: 'sink(filepath.Prepare(source())) // medium\nsink(filepath.FromSlash(source())) // found',
      },
      'a test that was not read may be a guard, on the paths that it decides': {
        python: ['x = source()\nif lib.permits(x):\n    sink(x) # medium\nsink(x) # found', 'import lib'],
        javascript: [
          'const x = source();\nif (lib.hasGoodShape(x)) {\nsink(x); // medium\n}\nsink(x); // found',
          "const lib = require('lib');",
        ],
        java: 'String x = source();\nsink(x); // found\norg.lib.Lib.checkArgument(x);\nsink(x); // medium',
        go: 'x := source()\nsink(x) // found\nif filepath.Refuses(x) {\nreturn\n}\nsink(x) // medium',
      },
      'a test of presence is no guard': {
        python: 'x = source()\nif os.path.exists(x) and os.path.isfile(x):\n    openPath(x) # found',
        javascript: "const x = source();\nif (require('fs').existsSync(x))\nopenPath(x); // found",
        java: 'String x = source();\nif (x.isEmpty() || !Files.isRegularFile(Path.of(x))) return;\nopenPath(x); // found',
        go: 'x := source()\nif len(x) == 0 {\nreturn\n}\nopenPath(x) // found',
      },
    }),
  )('%s, in %s', (_subject, _language, files) => expectMarked(files));

  test('a helper that judges the addresses of a host may be a guard', () =>
    expectMarked(
      PROGRAMS.python(
        'url = source()\nscreen(url)\ndownload(url) # medium',
        'import socket, ipaddress\ndef screen(url):\n    if ipaddress.ip_address(socket.gethostbyname(urlparse(url).hostname)).is_private:\n        raise ValueError()',
      ),
    ));

  test('a check that is understood, and falls short, still blocks', () =>
    expectMarked(PROGRAMS.python("x = source()\nif ';' in x:\n    return\nsink(x) # found")));

  test('a known escaper for another rule is no guess', () =>
    expectMarked(PROGRAMS.python('sink("ls " + html.escape(source())) # found', 'import html')));

  test('a test for an absolute path leaves `..` in', () =>
    expectMarked(PROGRAMS.go('x := source()\nif filepath.IsAbs(x) {\nreturn\n}\nopenPath(x) // found')));

  test('what is stored under a checked key may not be under the one that is read', () =>
    expectMarked(
      PROGRAMS.javascript(`const [given, some, all] = [source(), {}, {}];
for (const key of Object.keys(given)) {
  if (/\\d$/.test(key)) some[key] = given[key];
  all[key] = given[key];
}
sink(some.order); // medium
sink(all.order); // found
for (const value of Object.values(some)) sink(value); // found`),
    ));

  test.each([
    PROGRAMS.javascript(
      'const x = source();\nif (!KINDS.get(x)) return;\nsink(x);',
      "const KINDS = new Map([['a', 1]]);",
    ),
    PROGRAMS.javascript(
      'const x = source();\nconst entry = list().find((name) => name === x);\nif (entry) sink(x);\nelse sink(x); // found',
    ),
    PROGRAMS.javascript(
      'const x = source();\nconst row = await db.files.findFirst({ where: { x } });\nif (row) sink(x); // medium\nelse sink(x); // found',
    ),
    PROGRAMS.javascript(
      "const x = source();\nif (x.split(',').every((each) => ['a'].includes(each))) sink(x); // medium",
    ),
    PROGRAMS.javascript(
      'const x = source();\nif (isPlain(x)) sink(x); // medium\nif (isShort(x)) sink(x); // found',
      'function isPlain(text) { return text.charCodeAt(0) > 47; }\nfunction isShort(text) { return text.length < 80; }',
    ),
    PROGRAMS.python('x = source()\nFile.query.filter_by(name=x).first_or_404()\nopenPath(x) # medium'),
    PROGRAMS.python('x = source()\nif set(x) <= ALLOWED:\n    sink(x) # medium'),
    PROGRAMS.java(
      'String x = source();\nif (names.stream().noneMatch(n -> n.equals(x))) return;\nsink(x);',
      'List<String> names;',
    ),
    PROGRAMS.java('String x = source();\nKind.valueOf(x);\nsink(x);', 'enum Kind { A }'),
    PROGRAMS.go('x := source()\nif slices.ContainsFunc(names(), func(n string) bool { return n == x }) {\nsink(x)\n}'),
  ])('membership in a listing or a store %#', (files) => expectMarked(files));

  test('a certain path outweighs one that is not', () =>
    expectMarked(PROGRAMS.python('x = source()\nsink(lib.prepare(x) if flag else x) # found', 'import lib')));

  test('the comment says what was not understood', async () => {
    const files = PROGRAMS.python(
      'x = source()\nif lib.permits(x):\n    sink(x)\nopenPath(lib.prepare(source()))',
      'import lib',
    );
    const { candidates } = await scan(files, { config: CONFIG });
    expect(candidates.filter(({ flow }) => flow).map(({ claim }) => claim.split('Not certain: ')[1])).toEqual([
      'it is checked by `permits`, which was not understood.',
      'it passes through `prepare`, whose code was not read.',
    ]);
  });
});
