import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMasker } from '../../src/rules/secrets/masker.js';
import { noise, scan } from './support.js';
import { PRIVATE_KEY, TOKENS } from './tokens.js';

const GITHUB = TOKENS['GitHub token'];

test("the operator's keys are hidden wherever they turn up", () => {
  const key = noise(50);
  const masker = createMasker([key, '']);
  expect(masker.mask(`401 for ${key}, and for "${key}".`)).toBe('401 for [REDACTED], and for "[REDACTED]".');
  expect(masker.mask('nothing here')).toBe('nothing here');
});

test('a secret met in one file is hidden in later texts that give no hint of it', async () => {
  const masker = createMasker([]);
  expect(await masker.scan('db.py', 'password = "Kettle&Drum-1874"')).toBe('password = "[REDACTED]"');
  expect(await masker.scan('other.py', 'use("Kettle&Drum-1874")')).toBe('use("[REDACTED]")');
  expect(masker.mask('The model saw Kettle&Drum-1874.')).toBe('The model saw [REDACTED].');
});

test('a well-known password is hidden behind its name only', async () => {
  const masker = createMasker([]);
  const masked = await masker.scan('db.py', 'role = "admin"\ndb_password = "admin"\n');
  expect(masked).toBe('role = "admin"\ndb_password = "[REDACTED]"\n');
  expect(masker.mask('db_password = "admin" for admin')).toBe('db_password = "[REDACTED]" for admin');
});

test('a private key keeps its lines and their indentation, and each line is hidden on its own', async () => {
  const masker = createMasker([]);
  const lines = PRIVATE_KEY.trim().split('\n');
  const masked = await masker.scan('values.yml', `key: |\n${lines.map((line) => `  ${line}\n`).join('')}`);
  const hidden = lines.map((line) => (line.startsWith('-----') ? `  ${line}\n` : '  [REDACTED]\n'));
  expect(masked).toBe(`key: |\n${hidden.join('')}`);
  expect(masker.mask(`It starts with ${lines[1]}.`)).toBe('It starts with [REDACTED].');
});

test('secrets that are not worth a finding are masked all the same', async () => {
  const files = { 'tests/db.py': 'password = "Kettle&Drum-1874"', 'db.py': '# password = "Kettle&Drum-1875"' };
  expect((await scan(files)).candidates).toEqual([]);
  for (const [path, text] of Object.entries(files)) {
    expect(await createMasker([]).scan(path, text)).not.toContain('Kettle');
  }
});

test("another rule's finding quotes no secret, and its mend does not carry one", async () => {
  const text = `import requests, yaml\nrequests.get("https://${GITHUB}@host", verify=False)\nyaml.unsafe_load(get("${GITHUB}"))\n`;
  const { candidates } = await scan({ 'sync.py': text });
  expect(candidates.map(({ ruleId }) => ruleId)).toContain('broken-tls');
  expect(JSON.stringify(candidates)).not.toContain(GITHUB.slice(4, 20));
});

test('a quote that is cut for length holds no part of a secret', async () => {
  for (const padding of [1960, 1985, 5000]) {
    const text = `import requests\nrequests.get("${'a '.repeat(padding / 2)}", "${GITHUB}", verify=False)\n`;
    expect(JSON.stringify(await scan({ 'sync.py': text }))).not.toContain(GITHUB.slice(0, 8));
  }
});

test('no token survives a scan, the lines stay in place, and masking again changes nothing', async () => {
  const filler = fc.string({ unit: fc.constantFrom(...'ab9 \n\t"\'=:#/é😀', 'password', 'key = '), maxLength: 30 });
  const pieces = fc.array(fc.tuple(filler, fc.constantFrom(...Object.values(TOKENS))), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(pieces, fc.constantFrom('a.py', '.env', 'a.md'), async (parts, path) => {
    const text = parts.map(([before, token]) => `${before} "${token}" `).join('');
    const masker = createMasker([]);
    const masked = await masker.scan(path, text);
    for (const [, token] of parts) expect(masked + masker.mask(token)).not.toContain(token.slice(-12));
    expect(masked.split('\n')).toHaveLength(text.split('\n').length);
    expect(masker.mask(masked)).toBe(masked);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
