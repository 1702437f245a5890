import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { RULE_GROUPS, RULE_IDS } from '../../src/core/taxonomy.js';
import { helpOf } from '../../src/rules/help.js';
import { diff, FROM_GITHUB, scan } from './support.js';

const PAGE = path.resolve(import.meta.dirname, '../../docs/rules.md');
const MARKER = '<!-- The rest is generated from src/rules/definitions: npx vitest run rules/help --update -->';
const FILE_NAMES = {
  python: 'app.py',
  javascript: 'app.js',
  java: 'App.java',
  go: 'app.go',
  shell: 'install.sh',
  yaml: '.github/workflows/test.yml',
};

test.each(RULE_IDS.filter((id) => helpOf(id).detectedIn.length > 0 && !FROM_GITHUB.includes(id)))(
  "%s: the bad example has this finding alone, at the rule's usual severity, and the good one has none",
  async (ruleId) => {
    const { language, severity, before, bad, good } = helpOf(ruleId);
    const filesOf = (text) => ({ [FILE_NAMES[language]]: text });
    const check = (text) => (before ? diff(filesOf(before), filesOf(text)) : scan(filesOf(text)));
    expect(await check(bad)).toMatchObject({ candidates: [{ ruleId, severity }], gaps: [] });
    expect(await check(good)).toMatchObject({ candidates: [], gaps: [] });
  },
);

function sectionOf(id) {
  const { summary, help, cwe, language, bad, good } = helpOf(id);
  const links = cwe.map((number) => `[CWE-${number}](https://cwe.mitre.org/data/definitions/${number}.html)`);
  const fenced = (code) => `\`\`\`${language}\n${code}\n\`\`\``;
  return [`### ${id}`, [summary, links.join(', ')].join(' ').trim(), help, 'Bad:', fenced(bad), 'Good:', fenced(good)];
}

function tableOf([header, ...rows]) {
  const lineOf = (row) => `| ${row.join(' | ')} |`;
  return [lineOf(header), `|${'---|'.repeat(header.length)}`, ...rows.map(lineOf)].join('\n');
}

function reference() {
  const rows = RULE_IDS.map((id) => {
    const { severity, detectedIn } = helpOf(id);
    return [`[\`${id}\`](#${id})`, severity, detectedIn.join(', ') || 'needs a model'];
  });
  return [
    tableOf([['Rule', 'Usual severity', 'Found with no model in'], ...rows]),
    ...Object.entries(RULE_GROUPS).flatMap(([group, ids]) => [`## ${group} rules`, ...ids.flatMap(sectionOf)]),
  ];
}

test('docs/rules.md holds the same text as the command', async () => {
  const [written] = readFileSync(PAGE, 'utf8').split(MARKER);
  await expect(`${written}${[MARKER, ...reference()].join('\n\n')}\n`).toMatchFileSnapshot(PAGE);
});
