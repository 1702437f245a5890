const range = (count) => Array.from({ length: count }, (_, index) => index);
const nested = (open, middle, close) => open.repeat(10_000) + middle + close.repeat(10_000);

export const YAML_BOMB = range(12)
  .map((level) => `k${level}: &k${level} [${range(9).map(() => (level ? `*k${level - 1}` : 'x'))}]\n`)
  .join('');

/** Changes far past what people write, as `{ path: text }`. The tests and the "limits" benchmark share them. */
export const OVERSIZED = {
  'a 50 MB file': () => ({ 'table.py': 'row = [1, 2, 3, 4, 5, 6]\n'.repeat(2_000_000) }),
  'a 5 MB line': () => ({ 'table.json': JSON.stringify(range(750_000)) }),
  '10,000 nested brackets': () => ({
    'deep.py': `def f(x):\n    return ${nested('[', 'x', ']')}\n`,
    'deep.ts': `export function f(x: number) {\n  return ${nested('(', 'x', ')')};\n}\n`,
    'deep.js': `function f(x) ${nested('{', 'eval(x);', '}')}\n`,
    'deep.java': `class Deep {\n  int f(int x) {\n    return ${nested('f(', 'x', ')')};\n  }\n}\n`,
    'deep.go': `package deep\n\nfunc F(x int) int {\n\treturn ${nested('(', 'x', ')')}\n}\n`,
    'deep.yml': `key: ${nested('[', 'x', ']')}\n`,
  }),
  '10,000 changed files': () =>
    Object.fromEntries(
      range(10_000).map((n) => [`part${n % 100}/step${n}.py`, `def step${n}(x):\n    return x + ${n}\n`]),
    ),
  '2,000 Java packages with the same two classes': () =>
    Object.fromEntries(
      range(2000).flatMap((n) => [
        [`p${n}/Base.java`, `package app.p${n};\n\ninterface Base {\n  int run(int x);\n}\n`],
        [
          `p${n}/Impl.java`,
          `package app.p${n};\n\nclass Impl implements Base {\n  public int run(int x) { return x; }\n}\n`,
        ],
      ]),
    ),
  '5,000 findings': () => ({
    'calls.py': `import requests\n\n${'requests.get("https://example.com", verify=False)\n'.repeat(5000)}`,
  }),
  'a YAML alias bomb': () => ({ '.github/workflows/bomb.yml': YAML_BOMB }),
};
