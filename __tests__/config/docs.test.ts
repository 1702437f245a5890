import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseConfig } from '../../src/config/load.js';
import { configJsonSchema, DEFAULT_CONFIG } from '../../src/config/schema.js';
import { VERSION } from '../../src/core/version.js';
import { PROVIDER_SPECS } from '../../src/model/providers/index.js';

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
const manual = read('docs/configuration.md');
const example = /```yaml\n(.*?)```/s.exec(manual)[1];

test('the manual lists every key with its default', () => {
  const rows = [...manual.matchAll(/^\| `([a-z_0-9]+)` +\| `(.+?)` +\|/gm)];
  expect(Object.fromEntries(rows.map(([, key, value]) => [key, parse(value)]))).toEqual(DEFAULT_CONFIG);
});

test("the manual's example and this repository's policy are valid", () => {
  expect(parseConfig(example, 'example').rules).toMatchObject({ 'insecure-random': 'off' });
  expect(parseConfig(read('.sentinel.yml'), '.sentinel.yml').ignore_paths).toContain('/fixtures/');
});

test('the docs name every variable that the settings are read from', () => {
  const sources = ['operator', 'trace-targets'].map((name) => read(`src/config/${name}.ts`)).join('');
  const names = [...sources.matchAll(/(?:env\.|env, '|isOn\(')([A-Z][A-Z0-9]*_[A-Z0-9_]+)/g)].map(([, name]) => name);
  names.push(...Object.values(PROVIDER_SPECS).flatMap((spec) => [...spec.keyVariables, ...spec.selectors]));
  const docs = manual + read('docs/models.md');
  expect(names).toEqual(expect.arrayContaining(['GROQ_API_KEY', 'E2B_API_KEY']));
  expect(names.filter((name) => name !== 'GITHUB_EVENT_NAME' && !docs.includes(name))).toEqual([]);
});

test('the published JSON Schema is the generated one, and an editor can use it', async () => {
  const schema = configJsonSchema();
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../docs/sentinel.schema.json');
  const isValid = new Ajv({ strict: false }).compile(schema);
  expect([parse(example), {}, { block_on: 'huge' }, { blockon: 'high' }].map((each) => isValid(each))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test("the version is the package's", () => {
  expect(VERSION).toBe(JSON.parse(read('package.json')).version);
});
