import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { RULE_HELP } from '../../src/core/rule-help/index.js';
import { RULE_IDS } from '../../src/core/taxonomy.js';
import { scan } from './support.js';

// Each file directly in fixtures/rules/RULE-ID/ is scanned alone, and each subfolder as one project. A trailing comment
// `want: RULE-ID SEVERITY` marks the first line of each expected finding. Only the folder's rule is counted.
const ROOT = path.resolve(import.meta.dirname, '../../fixtures/rules');
const WANT = /\s(?:#|\/\/|\/\*|<!--)\s*want: ([\w-]+) (\w+).*/;

function readCase(entry) {
  if (statSync(entry).isFile()) return { [path.basename(entry)]: readFileSync(entry, 'utf8') };
  const names = readdirSync(entry, { recursive: true }).filter((name) => statSync(path.join(entry, name)).isFile());
  return Object.fromEntries(
    names.map((name) => [name.replaceAll('\\', '/'), readFileSync(path.join(entry, name), 'utf8')]),
  );
}

function wanted(files) {
  return Object.entries(files).flatMap(([name, text]) =>
    text.split('\n').flatMap((line, index) => {
      const [, ruleId, severity] = WANT.exec(line) ?? [];
      return ruleId ? [`${name}:${index + 1} ${ruleId} ${severity}`] : [];
    }),
  );
}

const mapTexts = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text)]));

async function found(files, ruleId) {
  const { candidates, gaps } = await scan(files);
  expect(gaps).toEqual([]);
  return candidates.filter((candidate) => candidate.ruleId === ruleId);
}

const describeAll = (candidates) =>
  candidates.map(({ path, lines, ruleId, severity }) => `${path}:${lines.startLine} ${ruleId} ${severity}`).sort();

describe.each(readdirSync(ROOT))('%s', (ruleId) => {
  test.each(readdirSync(path.join(ROOT, ruleId)))('%s', async (name) => {
    const files = readCase(path.join(ROOT, ruleId, name));
    expect(describeAll(await found(files, ruleId))).toEqual(wanted(files).sort());

    const savedOnWindows = mapTexts(files, (text) => `\uFEFF${text.replace(/\r?\n/g, '\r\n')}`);
    expect(describeAll(await found(savedOnWindows, ruleId))).toEqual(wanted(files).sort());
  });
});

test('every rule that needs no model has fixtures', () => {
  const detected = RULE_IDS.filter((id) => RULE_HELP[id].detectedIn.length > 0);
  expect(readdirSync(ROOT).sort()).toEqual(detected.sort());
});
