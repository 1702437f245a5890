import { expect, test } from 'vitest';
import { scan } from '../rules/support.js';
import { CONFIG, casesOf, expectMarked, PROGRAMS } from './support.js';

const SUBJECTS = {
  'a list of allowed values': {
    python: 's = source()\nsink(s)  # found\nif s not in ("a", "b"):\n  return\nsink(s)',
    javascript: 'const s = source();\nsink(s); // found\nif (["a", "b"].indexOf(s) < 0) return;\nsink(s);',
    java: 'String s = source();\nsink(s); // found\nif (!Set.of("a", "b").contains(s)) throw new Exception();\nsink(s);',
    go: 's := source()\nsink(s) // found\nif _, ok := map[string]bool{"a": true}[s]; !ok { return }\nsink(s)',
  },
  'a default in place of a bad value': {
    python: 's = source()\nif s not in ("a", "b"):\n  s = "a"\nsink(s)',
    javascript: 'let s = source();\nif (s !== "a" && s !== "b") s = "a";\nsink(s);',
    java: 'String s = source();\nsink("a".equals(s) ? s : "b");',
    go: 's := source()\nswitch s {\ncase "a", "b":\ndefault: s = "a"\n}\nsink(s)',
  },
  'no check that only complains': {
    python: 's = source()\nif s not in ("a", "b"):\n  warn()\nsink(s)  # found',
    javascript: 'const s = source();\nif (!["a"].includes(s)) warn();\nsink(s); // found',
    java: 'String s = source();\nif (!s.matches("[a-z]+")) warn();\nsink(s); // found',
    go: 's := source()\nif s != "a" { warn() }\nsink(s) // found',
  },
  'a pattern only if it is anchored and strict': {
    python:
      's = source()\nif re.match(r"\\w+", s):\n  sink(s)  # found\nif re.fullmatch(r".+", s):\n  sink(s)  # found\nif re.fullmatch(r"\\w+", s):\n  sink(s)',
    javascript:
      'const s = source();\nif (/\\w+/.test(s)) sink(s); // found\nif (/^\\w+$/m.test(s)) sink(s); // found\nif (/^\\w+$/.test(s)) sink(s);\nif (!/[^\\w-]/.test(s)) sink(s);',
    java: 'String s = source();\nif (s.matches("[^/]+")) sink(s); // found\nif (s.matches("[a-z]+")) sink(s);\nsink(s.replaceAll("[^a-z]", ""));',
    go: 's := source()\nif regexp.MustCompile(`^a|b$`).MatchString(s) { sink(s) } // found\nif regexp.MustCompile(`^[a-z]+$`).MatchString(s) { sink(s) }',
  },
  'conversion to a number': {
    python: 's = source()\nsink(int(s))\nsink(s)',
    javascript: 'const s = source();\nsink(parseInt(s));\nsink(s); // found\nif (!isNaN(s)) sink(s);',
    java: 'String s = source();\nsink("n" + Integer.parseInt(s));\nsink(s);',
    go: 's := source()\nn, err := strconv.Atoi(s)\nsink(n)\nsink(s) // found\nif err == nil { sink(s) }',
  },
  'containment only of a normalised path': {
    python:
      'p = os.path.join("/srv", source())\nif p.startswith("/srv/"):\n  openPath(p)  # found\np = os.path.realpath(p)\nif p.startswith("/srv/"):\n  openPath(p)\n  sink(p)  # found',
    javascript:
      'const raw = "/srv/" + source();\nif (raw.startsWith("/srv/")) openPath(raw); // found\nconst p = path.resolve(raw);\nif (p.startsWith("/srv/")) openPath(p);',
    java: 'Path p = Paths.get("/srv").resolve(source());\nif (p.startsWith("/srv")) openPath(p); // found\nif (p.normalize().startsWith("/srv")) openPath(p);',
    go: 'raw := "/srv/" + source()\nif strings.HasPrefix(raw, "/srv/") { openPath(raw) } // found\np := filepath.Clean(raw)\nif strings.HasPrefix(p, "/srv/") { openPath(p) }',
  },
  'a fixed or listed host': {
    python:
      's = source()\ndownload("https://a.example/" + s)\ndownload("https://" + s)  # found\nif urlparse(s).hostname == "a.example":\n  download(s)',
    javascript:
      'const s = source();\nif (s.startsWith("https://a.example")) download(s); // found\nif (new URL(s).hostname === "a.example") download(s);',
    java: 'String s = source();\nif (new URI(s).getScheme().equals("https")) download(s); // found\nif (new URI(s).getHost().equals("a.example")) download(s);',
    go: 's := source()\nu, _ := url.Parse(s)\nif u.Scheme == "https" { download(s) } // found\nif u.Host == "a.example" { download(s) }',
  },
  'a check in a helper, by its body and not its name': {
    python: [
      's = source()\nif _is_safe(s):\n  sink(s)  # found\n_demand(s)\nsink(s)',
      'def _is_safe(s):\n  return len(s) < 9\ndef _demand(s):\n  if not s.isalnum():\n    raise ValueError(s)',
    ],
    javascript: [
      'const s = source();\nif (isSafe(s)) sink(s); // found\nif (fits(s) === true) sink(s);',
      'const isSafe = (s) => s.length < 9;\nfunction fits(s) { if (/^\\d+$/.test(s)) return true; return false; }',
    ],
    java: [
      'String s = source();\nif (isSafe(s)) sink(s); // found\nif (fits(s)) sink(s);',
      'boolean isSafe(String s) { return true; }\nboolean fits(String s) { return s != null && s.matches("\\\\d+"); }',
    ],
    go: [
      's := source()\nopenPath(s) // found\nif err := check(s); err != nil { return }\nopenPath(s)',
      'func check(s string) error {\nif strings.Contains(s, "..") { return errors.New("no") }\nreturn nil\n}',
    ],
  },
  'no check of some other part of the input': {
    python: 's = source()\nif s["a"] == "x":\n  sink(s["a"])\n  sink(s["b"])  # found',
    javascript: 'const s = source();\nif (s.split(".")[1] === "png") sink(s); // found',
    java: 'String a = source("a"), b = source("b");\nif (a.equals("x")) sink(b); // found',
    go: 's := source()\nif s[:2] == "ab" { sink(s) } // found',
  },
};

test.each(casesOf(SUBJECTS))('trusts %s: %s', (_subject, _language, files) => expectMarked(files));

test.each([
  ['javascript', 'const p = path.resolve("/srv/files", source());\nif (p.startsWith(PREFIX)) openPath(p);'],
  ['python', 'p = os.path.realpath(os.path.join("/srv/files", source()))\nif p.startswith(PREFIX):\n  openPath(p)'],
  ['go', 'p := filepath.Join("/srv/files", source())\nif strings.HasPrefix(p, PREFIX) { openPath(p) }'],
  [
    'java',
    'String p = new java.io.File("/srv/files", source()).getCanonicalPath();\nif (p.startsWith(PREFIX)) openPath(p);',
  ],
])('a folder as a prefix with no separator draws a comment in %s', async (language, body) => {
  const found = async (prefix) =>
    (await scan(PROGRAMS[language](body.replace('PREFIX', prefix)), { config: CONFIG })).candidates.filter(
      ({ ruleId }) => ruleId === 'path-traversal',
    );
  expect(await found('"/srv/files"')).toMatchObject([{ ruleId: 'path-traversal', severity: 'medium' }]);
  expect(await found('"/srv/files/"')).toEqual([]);
});

test('a Java Path needs no separator after its prefix', async () => {
  const body = 'Path p = Paths.get("/srv/files", source()).normalize();\nif (p.startsWith("/srv/files")) openPath(p);';
  expect((await scan(PROGRAMS.java(body), { config: CONFIG })).candidates).toEqual([]);
});
