import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { cleanEnv } from '../support/bundle.js';
import { runCommand } from '../support/command.js';
import { tempFolder } from '../support/repo.js';
import { branchOf, places, reviewBranch, shellFault } from './run.js';

const SEMGREP_RULES = `rules:
  - id: naive-clock
    languages: [python]
    severity: ERROR
    message: Give now() a time zone.
    pattern: datetime.now()
  - id: shell-call
    languages: [python]
    severity: WARNING
    message: This runs a shell.
    metadata:
      cwe: ['CWE-78: OS Command Injection']
    pattern: os.system(...)
`;

const clock = (...names) =>
  `from datetime import datetime\n\n${names.map((name) => `${name} = datetime.now()\n`).join('')}`;

function sarifFile(tool, results, rules = []) {
  const log = { version: '2.1.0', runs: [{ tool: { driver: { name: tool, rules } }, results }] };
  return path.join(tempFolder({ 'scan.sarif': JSON.stringify(log) }), 'scan.sarif');
}

function result(ruleId, uri, startLine, extra = {}) {
  const physicalLocation = { artifactLocation: { uri }, region: { startLine } };
  return { ruleId, message: { text: 'It is wrong.' }, locations: [{ physicalLocation }], ...extra };
}

test("Semgrep's own SARIF goes through the change filter, duplicate merging and the verdict", async (context) => {
  const repo = branchOf({ 'clock.py': clock('old') }, { 'clock.py': clock('old', 'new'), 'client.py': shellFault() });
  const work = tempFolder({ 'rules.yml': SEMGREP_RULES });
  const sarif = path.join(work, 'semgrep.sarif');
  const offline = ['--metrics=off', '--disable-version-check', '--no-rewrite-rule-ids'];
  const semgrep = spawnSync(
    'semgrep',
    ['scan', ...offline, '-c', path.join(work, 'rules.yml'), '--sarif', '-o', sarif],
    {
      cwd: repo.root,
      env: cleanEnv(),
      encoding: 'utf8',
    },
  );
  if (semgrep.error) context.skip('semgrep is not installed');
  expect(semgrep.status, semgrep.stderr).toBe(0);

  const { record, code } = await reviewBranch(repo, '--import-sarif', sarif);
  expect(places(record)).toEqual(['command-injection client.py:5', 'naive-clock clock.py:4']);
  expect(record.findings[0].alsoReportedBy.join()).toContain('Semgrep');
  expect(record.findings[1]).toMatchObject({
    origin: 'import',
    tool: expect.stringContaining('Semgrep'),
    severity: 'high',
  });
  expect(record.dropped).toMatchObject([{ gate: 'scope', candidate: { lines: { startLine: 3 } } }]);
  expect(code).toBe(1);
});

test("ESLint's absolute addresses are placed, and its suppressed results stay out", async () => {
  const repo = branchOf({}, { 'my app/main.js': 'var a = 1;\nvar b = 2;\n' });
  const uri = pathToFileURL(path.join(repo.root, 'my app/main.js')).href;
  const sarif = sarifFile('ESLint', [
    result('no-var', uri, 1, { level: 'warning' }),
    result('no-var', uri, 2, { suppressions: [{ kind: 'inSource' }] }),
    result('no-var', uri, 99),
  ]);
  const { record } = await reviewBranch(repo, '--import-sarif', sarif);
  expect(record.findings).toMatchObject([{ tool: 'ESLint', path: 'my app/main.js', startLine: 1, severity: 'medium' }]);
  expect(record.dropped).toMatchObject([{ gate: 'position' }, { gate: 'suppress' }]);
  expect(record.verdict).toBe('COMMENT');
});

test("CodeQL's path ties an untouched sink to the changed line, and the policy can turn its rule off", async () => {
  const repo = branchOf({ 'sink.rb': 'def run(x) = system(x)\n' }, { 'view.rb': 'run(params[:x])\n' });
  const [source, sink] = ['view.rb', 'sink.rb'].map((uri) => ({ location: result('', uri, 1).locations[0] }));
  const sarif = sarifFile(
    'CodeQL',
    [
      result('rb/command-line-injection', 'sink.rb', 1, {
        codeFlows: [{ threadFlows: [{ locations: [source, sink] }] }],
      }),
    ],
    [{ id: 'rb/command-line-injection', properties: { 'security-severity': '9.8' } }],
  );
  const { record } = await reviewBranch(repo, '--import-sarif', sarif);
  expect(record.findings).toMatchObject([{ severity: 'critical', path: 'sink.rb', anchor: { path: 'view.rb' } }]);

  repo.write({ 'quiet.yml': 'rules:\n  "CodeQL:rb/command-line-injection": off\n' });
  expect((await reviewBranch(repo, '--import-sarif', sarif, '--config', 'quiet.yml')).record.findings).toEqual([]);
});

test.each(['', '{"runs": [', '[]', '{"runs": [{}]}'])('%j is refused as SARIF, with the remedy', async (text) => {
  const folder = tempFolder({ 'scan.sarif': text, 'a.py': 'x = 1\n' });
  const { code, stderr } = await runCommand(['review', '--no-llm', '--import-sarif', 'scan.sarif'], { cwd: folder });
  expect([code, stderr]).toEqual([2, expect.stringContaining('scan.sarif')]);
  expect(stderr).not.toMatch(/^\s+at /m);
});
