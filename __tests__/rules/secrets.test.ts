import { describe, expect, test } from 'vitest';
import { PROVIDERS } from '../../src/rules/secrets/secretlint.js';
import { noise, places, scan } from './support.js';
import { PRIVATE_KEY, TOKENS } from './tokens.js';

const GITHUB = TOKENS['GitHub token'];
const graded = ({ candidates }) => candidates.map(({ lines, severity }) => `${lines.startLine} ${severity}`);

describe("a token in a provider's format", () => {
  test.each(Object.entries(TOKENS))('%s', async (label, token) => {
    const { candidates } = await scan({ 'deploy.py': `\nconnect("${token}")\n` });
    expect(candidates).toMatchObject([{ ruleId: 'hardcoded-secret', severity: 'critical', lines: { startLine: 2 } }]);
    expect(candidates[0].claim).toContain(label);
    expect(candidates[0].existingCode).toBe('connect("[REDACTED]")');
  });

  test('has a sample here for each rule of secretlint in use', () => {
    expect(Object.keys(TOKENS)).toEqual(expect.arrayContaining(Object.values(PROVIDERS).map(({ label }) => label)));
  });

  test.each([
    ['notes.md', `Log in with ${GITHUB}.`],
    ['main.rs', `// ${GITHUB}`],
    ['.env.example', `TOKEN=${GITHUB}`],
    ['data.json', JSON.stringify({ remote: `https://${GITHUB}@github.com/shop/shop` })],
    ['silenced.js', `/* secretlint-disable */ use('${GITHUB}');`],
    ['saved-on-windows.sh', `\uFEFFgh auth ${GITHUB}\r\n`],
  ])('is found once in %s', async (name, text) => {
    const result = await scan({ [name]: text });
    expect(graded(result)).toEqual(['1 critical']);
    expect(JSON.stringify(result)).not.toContain(GITHUB.slice(4, 20));
  });

  test('is found wherever it lies in a long file', async () => {
    for (const offset of [32_750, 32_768, 49_140, 200_000]) {
      const result = await scan({ 'dump.txt': `${'.'.repeat(offset - 1)} ${GITHUB} ${'.'.repeat(40_000)}` });
      expect(graded(result)).toEqual(['1 critical']);
      expect(result.candidates[0].existingCode).toContain('[REDACTED]');
    }
  });

  test.each([
    `ghp_${'x'.repeat(36)}`,
    `AKIA${'IOSFODNN7'}EXAMPLE`,
    `pk_live_${noise(24)}`,
    `sk-${'spinner'.repeat(6)}`,
  ])('is not confused with %s', async (value) => {
    expect(places(await scan({ 'pay.js': `const apiKey = '${value}';` }))).toEqual([]);
  });
});

test('both halves of an AWS key pair are found', async () => {
  const text = `aws_access_key_id = ${TOKENS['AWS credential']}\naws_secret_access_key = ${noise(40, 5)}\n`;
  expect(graded(await scan({ credentials: text }))).toEqual(['1 critical', '2 critical']);
});

test("a Google API key is a secret, except in Firebase's browser settings", async () => {
  const key = `AIza${noise(35)}`;
  expect(graded(await scan({ 'ask.js': `connect('${key}');` }))).toEqual(['1 high']);
  const settings = `start({ apiKey: '${key}', authDomain: 'shop.firebaseapp.com' });`;
  expect(graded(await scan({ 'web.js': settings }))).toEqual([]);
});

describe('a private key', () => {
  const lines = PRIVATE_KEY.trim().split('\n');

  test.each([
    ['server.pem', PRIVATE_KEY],
    ['account.json', JSON.stringify({ private_key: PRIVATE_KEY })],
    ['Keys.java', `class Keys { String key = ${lines.map((line) => `"${line}\\n"`).join('\n  + ')}; }`],
    ['keys.py', `KEY = """${PRIVATE_KEY}"""`],
    ['cut.txt', lines.slice(0, -1).join('\n')],
  ])('is found in %s, and no line of it is quoted', async (name, text) => {
    const result = await scan({ [name]: text });
    expect(graded(result)).toEqual(['1 critical']);
    for (const line of lines.slice(1, -1)) expect(JSON.stringify(result)).not.toContain(line.slice(0, 16));
  });

  test('is not confused with code that strips its markers', async () => {
    const text = `body = pem.replace("${lines[0]}", "").replace("${lines.at(-1)}", "")`;
    expect(places(await scan({ 'keys.py': `pem = input()\n${text}` }))).toEqual([]);
  });
});

test.each([
  ['client.py', (value) => `headers = {"Authorization": "Bearer ${value}"}`],
  ['client.js', (value) => `fetch(url, { headers: { 'X-Api-Key': '${value}' } });`],
  ['Storage.cs', (value) => `var link = "AccountName=shop;AccountKey=${value};";`],
  ['pom.xml', (value) => `<password>${value}</password>`],
  ['main.tf', (value) => `client_secret = "${value}"`],
  ['settings.toml', (value) => `api-token = "${value}"`],
  ['shop.rb', (value) => `{ :access_token => '${value}' }`],
])('a generated value is found by its name in %s', async (name, write) => {
  const result = await scan({ [name]: write(noise(32)) });
  expect(graded(result)).toEqual(['1 high']);
  expect(result.candidates[0].existingCode).toBe(write('[REDACTED]'));
});
