import { describe, expect, test } from 'vitest';
import { createMasker } from '../../src/rules/secrets/masker.js';
import { HINTED_SHAPES, READABLE, SURE_SHAPES } from './credential-shapes.js';
import { noise } from './support.js';

const GENERATED = [
  noise(32, 3),
  noise(20, 4),
  noise(40, 5, '0123456789abcdef'),
  noise(24, 6, 'abcdefghijklmnopqrstuvwxyz0123456789'),
  `${noise(12, 7)}-${noise(9, 8)}_${noise(12, 9)}`,
];
const CHOSEN = ['sunflower', 'Winter2024', 'correct-horse-battery', '48291745', 'Kettle!Drum7', 'p4ss.W0rd+x'];
const titled = (shapes) => shapes.map(([path, write]) => [path, write('…'), write]);
const masked = (path, text) => createMasker([]).scan(path, text);

async function leaksOf(path, write, values) {
  const leaks = [];
  for (const value of values) {
    const text = await masked(path, write(value));
    if (text.includes(value.slice(0, 6)) || text.includes(value.slice(-6))) leaks.push(value);
    expect(text.split('\n')).toHaveLength(write(value).split('\n').length);
  }
  return leaks;
}

test.each(titled(SURE_SHAPES))('any value is masked in %s: %j', async (path, _, write) => {
  expect(await leaksOf(path, write, [...GENERATED, ...CHOSEN])).toEqual([]);
});

test.each(titled(HINTED_SHAPES))('a generated value is masked in %s: %j', async (path, _, write) => {
  expect(await leaksOf(path, write, GENERATED)).toEqual([]);
});

test.each(READABLE)('code that only names a secret stays readable in %s: %j', async (path, text) => {
  expect(await masked(path, `${text}\n`)).toBe(`${text}\n`);
});

test.each([
  ['.env', 'DB_PASSWORD=two words and more', 'DB_PASSWORD=[REDACTED]'],
  ['.env', 'DB_PASSWORD=pä$$wört(9){x', 'DB_PASSWORD=[REDACTED]'],
  ['.env', `APP_KEY=base64:${noise(20)}/${noise(20, 2)}+=`, 'APP_KEY=[REDACTED]'],
  ['.env', `SECRET=/${noise(20)}/${noise(20, 2)}`, 'SECRET=[REDACTED]'],
  ['.env', 'URL=postgres://app:p@ss/w0rd#1@db:5432/shop', 'URL=postgres://app:[REDACTED]@db:5432/shop'],
  ['a.py', 'password = "it\\"s a long way home"', 'password = "[REDACTED]"'],
  ['a.py', `SECRET_KEY = 'django-insecure-${noise(9)}%s(#{${noise(30, 2)}'`, "SECRET_KEY = '[REDACTED]'"],
  ['a.sh', 'PGPASSWORD=sunflower psql -h "$HOST"', 'PGPASSWORD=[REDACTED] psql -h "$HOST"'],
])('the whole value is masked, and no more, in %s: %j', async (path, text, expected) => {
  expect(await masked(path, text)).toBe(expected);
});

test.each(['password=', 'keys=[', '# ', '#', 'password: a\n', 'login(a, ', '://a:'])(
  'a long run of %j is searched to its end',
  async (unit) => {
    const run = unit.repeat(200 / unit.length);
    for (const path of ['.env', 'a.js'])
      expect(await masked(path, `${run}x token ${run.repeat(40)}\nsecret = "sunflower"`)).not.toContain('sunflower');
  },
);

describe('a weak value', () => {
  test.each(['postgres', 'admin', 'password1', 'administrator', 'shop_database', 'development'])(
    '%s is masked where it is a password, and nowhere else',
    async (value) => {
      const masker = createMasker([]);
      expect(await masker.scan('.env', `DB_PASSWORD=${value}`)).toBe('DB_PASSWORD=[REDACTED]');
      const code = `import ${value}\nconnect(user="${value}", url="/${value}/")`;
      expect(await masker.scan('db.py', code)).toBe(code);
    },
  );
});

describe("a model server's key", () => {
  test.each(['none', 'ollama', 'k', 'EMPTY', 'lm-studio', 'not-needed', 'sk-no-key-required', 'placeholder', '1234'])(
    '%s masks no word',
    (key) => {
      const text = `display: ${key}; from ${key} import a${key}b`;
      expect(createMasker([key]).mask(text)).toBe(text);
    },
  );

  test.each(['sk-1234', 'token-abc123', 'our-proxy-master-key', noise(12)])('%s is masked', (key) => {
    expect(createMasker([key]).mask(`Wrong key ${key}.`)).toBe('Wrong key [REDACTED].');
  });
});
