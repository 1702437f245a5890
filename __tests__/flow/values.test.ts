// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are programs.
import { test } from 'vitest';
import { casesOf, expectMarked } from './support.js';

const SUBJECTS = {
  'assignments in order': {
    python: 'a = "x"\nsink(a)\na = source()\nsink(a)  # found\na = "y"\nsink(a)',
    javascript: 'let a = "x";\nsink(a);\na = source();\nsink(a); // found\na = "y";\nsink(a);',
    java: 'String a = "x";\nsink(a);\na = source();\nsink(a); // found\na = "y";\nsink(a);',
    go: 'a := "x"\nsink(a)\na = source()\nsink(a) // found\na = "y"\nsink(a)',
  },
  'branches, of which dead ones are dropped': {
    python: 'a = b = "x"\nif flag:\n  a = source()\nn = 6\nif n * 7 > 50:\n  b = source()\nsink(a)  # found\nsink(b)',
    javascript:
      'let a = "x", b = "x";\nif (flag) a = source();\nswitch ("ab".charAt(1)) { case "a": b = source(); break; default: }\nsink(a); // found\nsink(b);',
    java: 'int n = 6;\nString a = flag ? source() : "x";\nString b = n * 7 > 50 ? source() : "x";\nsink(a); // found\nsink(b);',
    go: 'a, b := "x", "x"\nif flag { a = source() }\nswitch 1 + 1 { case 3: b = source() }\nsink(a) // found\nsink(b)',
  },
  'what a later round of a loop sees': {
    python: 'a = b = "x"\nwhile flag():\n  sink(b)  # found\n  b = a\n  a = source()',
    javascript: 'let a = "x";\nfor (let i = 0; i < flag; i++) {\nif (i === 5) sink(a); // found\na = source();\n}',
    java: 'String a = "x";\nwhile (more()) {\nsink(a); // found\na = source();\n}',
    go: 'a := "x"\nfor i := range make([]int, 4) {\nsink(a) // found\na = source()\n}',
  },
  'string building': {
    python:
      's = source()\nsink(f"ls {s}")  # found\nsink("ls %s" % s)  # found\nsink("{0}".format("a", s))\nsink("ls %d" % s)\nsink(" ".join(["ls", s]))  # found',
    javascript:
      'const s = source();\nsink(`ls ${s}`); // found\nsink(["ls", s.trim()].join(" ")); // found\nsink("ls " + s.length);',
    java: 'StringBuilder b = new StringBuilder("ls ");\nsink(b.toString());\nb.append(source());\nsink(b.toString()); // found\nsink(String.format("ls %s", source())); // found',
    go: 'var b strings.Builder\nsink(b.String())\nfmt.Fprintf(&b, "ls %s", source())\nsink(b.String()) // found\nsink(fmt.Sprintf("ls %d", source()))',
  },
  'maps by key and lists by index': {
    python:
      'm = {"a": source(), "b": "x"}\nsink(m["a"])  # found\nsink(m.get("b"))\nfirst, *others = ["x", source()]\nsink(first)\nsink(others[0])  # found',
    javascript:
      'const { a, ...others } = { a: source(), b: "x" };\nsink(a); // found\nsink(others);\nconst l = ["x", a];\nsink(l.shift());\nsink(l[0]); // found',
    java: 'Map<String, String> m = new HashMap<>();\nm.put("a", source());\nm.put("b", "x");\nsink(m.get("a")); // found\nsink(m.get("b"));\nList<String> l = new ArrayList<>(List.of("x", source(), "y"));\nl.remove(0);\nsink(l.get(0)); // found\nsink(l.get(1));',
    go: 'm := map[string]string{"a": source(), "b": "x"}\nsink(m["a"]) // found\nsink(m["b"])\nl := append([]string{"x"}, source())\nsink(l[0])\nsink(l[1]) // found',
  },
  'fields, through aliases': {
    python: [
      'a, b = _Box("x"), _Box("x")\nalias = a\nalias.item = source()\nsink(a.get())  # found\nsink(b.get())',
      'class _Box:\n  def __init__(self, item):\n    self.item = item\n  def get(self):\n    return self.item',
    ],
    javascript: [
      'const a = new Box("x"), b = new Box("x"), alias = a;\nalias.item = source();\nsink(a.held); // found\nsink(b.held);',
      'class Box { constructor(item) { this.item = item; } get held() { return this.item; } }',
    ],
    java: [
      'Box a = new Box(), b = new Box(), alias = a;\nalias.item = source();\nsink(a.get()); // found\nsink(b.get());',
      'static class Box { String item = "x"; String get() { return item; } }',
    ],
    go: [
      'a, b := &Box{"x"}, &Box{"x"}\nalias := a\nalias.item = source()\nsink(a.get()) // found\nsink(b.get())',
      'type Box struct { item string }\nfunc (b *Box) get() string { return b.item }',
    ],
  },
  'closures and callbacks': {
    python:
      's = source()\nrun = lambda: sink(s)  # found\nrun()\nfor each in map(lambda item: "x", [s]):\n  sink(each)',
    javascript:
      'const s = await new Promise((done) => done(source()));\n[s].forEach((each) => sink(each)); // found\nsink([s].map(() => "x"));',
    java: 'List<String> l = List.of(source());\nl.forEach(each -> sink(each)); // found\nl.stream().map(each -> "x").forEach(each -> sink(each));',
    go: 's := "x"\ndefer func() { sink(s) }() // found\ndefer sink(s)\ns = source()',
  },
  'each call on its own': {
    python: [
      'sink(_pick(True, source()))  # found\nsink(_pick(False, source()))',
      'def _pick(keep, text):\n  return text if keep else "x"',
    ],
    javascript: [
      'sink(pick(true, source())); // found\nsink(pick(false, source()));',
      'function pick(keep, text) { return keep ? text : "x"; }',
    ],
    java: [
      'sink(pick(true, source())); // found\nsink(pick(false, source()));',
      'String pick(boolean keep, String text) { return keep ? text : "x"; }',
    ],
    go: [
      'a, b := pair(source())\nsink(a) // found\nsink(b)',
      'func pair(text string) (string, string) { return text, "x" }',
    ],
  },
  recursion: {
    python: [
      'sink(_wrap(source(), flag))  # found',
      'def _wrap(text, n):\n  return _wrap("(" + text, n - 1) if n else text',
    ],
    javascript: [
      'sink(wrap(source(), flag)); // found',
      'function wrap(text, n) { return n ? wrap("(" + text, n - 1) : text; }',
    ],
    java: [
      'sink(wrap(source(), count())); // found',
      'String wrap(String text, int n) { return n > 0 ? wrap("(" + text, n - 1) : text; }',
    ],
    go: [
      'sink(wrap(source(), count())) // found',
      'func wrap(text string, n int) string {\nif n > 0 { return wrap("("+text, n-1) }\nreturn text\n}',
    ],
  },
  'what is thrown, and the state at that moment': {
    python:
      'a = "x"\ntry:\n  a = source()\n  risky()\n  a = "y"\nexcept OSError:\n  sink(a)  # found\nelse:\n  sink(a)',
    javascript: 'try { throw source(); } catch (error) {\nsink(error); // found\n}',
    java: 'String a = source();\ntry { risky(); } finally { a = "x"; }\nsink(a);\ntry { throw new Exception(source()); } catch (Exception e) {\nsink(e.getMessage()); // found\n}',
    go: 'defer func() { sink(recover()) }() // found\npanic(source())',
  },
};

test.each(casesOf(SUBJECTS))('follows %s: %s', (_subject, _language, files) => expectMarked(files));
