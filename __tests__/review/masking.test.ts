import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { text as readText } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { readOperator } from '../../src/config/operator.js';
import { maskedSandbox } from '../../src/review/masked-sandbox.js';
import { createMasker } from '../../src/rules/secrets/masker.js';
import { branchOf, CART, cartFinding, found, reviewOn, serve } from '../reviewers/setup.js';
import { HINTED_SHAPES, SURE_SHAPES } from '../rules/credential-shapes.js';
import { noise } from '../rules/support.js';
import { snapshotOf } from '../support/change.js';
import { answer, modelFinding } from '../support/model-server.js';
import { tempFolder } from '../support/repo.js';
import { sandboxFor } from '../support/sandbox.js';

const PULL = { title: 'A change', description: '', author: 'contributor', draft: false };

function textsBelow(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map((entry) => readFileSync(path.join(entry.parentPath, entry.name), 'utf8'));
}

async function startCollector() {
  const received = [];
  const server = createServer(async (request, response) => {
    received.push(await readText(request));
    response.end();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return { received, url: `http://127.0.0.1:${server.address().port}` };
}

/** Reviews with a cache, a trace of the source and a log, and returns all the text that left the review. */
async function outputsOf(repo, server, { operator = {}, ...options } = {}) {
  const [cacheDir, collector, logged] = [tempFolder(), await startCollector(), []];
  const write = (message) => logged.push(message);
  const { tracing } = readOperator({ OTEL_EXPORTER_OTLP_ENDPOINT: collector.url, SENTINEL_TRACE_SOURCE: '1' });
  const record = await reviewOn(repo, server, {
    operator: { cacheDir, tracing, ...operator },
    log: { progress: write, warn: write, debug: write },
    ...options,
  });
  const places = {
    requests: JSON.stringify(server.calls.map(({ body }) => body)),
    record: JSON.stringify(record),
    cache: textsBelow(cacheDir).join('\n'),
    trace: collector.received.join('\n'),
    log: logged.join('\n'),
  };
  const leaksOf = (secrets) =>
    Object.entries(places).flatMap(([place, text]) =>
      secrets.filter((secret) => text.includes(secret.slice(-8))).map((secret) => `${place}: ${secret}`),
    );
  return { record, places, leaksOf };
}

async function needsSandbox(context) {
  const obstacle = await sandboxFor(snapshotOf({})).unavailable();
  if (obstacle) context.skip(obstacle);
}

const drawnFrom = (alphabet) => fc.shuffledSubarray([...alphabet], { minLength: 24, maxLength: 32 });
const credential = fc
  .oneof(
    drawnFrom('abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'),
    drawnFrom('abcdefghijklmnopqrstuvwxyz0123456789'),
    drawnFrom('0123456789abcdef'.repeat(3)),
  )
  .map((characters) => characters.join(''));
const planted = fc.record({
  secret: credential,
  shape: fc.constantFrom(...SURE_SHAPES, ...HINTED_SHAPES),
  place: fc.constantFrom('added', 'removed', 'replaced', 'deleted', 'untouched'),
  lineEnd: fc.constantFrom('\n', '\r\n'),
});

test.each([1, 2, 3])(
  'no planted credential is in a request, the record, the cache, a trace or the log (seed %i)',
  async (seed) => {
    const plants = fc.sample(fc.noBias(planted), { seed, numRuns: 60 });
    const [before, after, untouched] = [{ ...CART.before }, { ...CART.after }, []];
    for (const [index, { secret, shape, place, lineEnd }] of plants.entries()) {
      const [file, write] = [`part${index}/${shape[0]}`, (value) => shape[1](value).replace(/\r?\n/g, lineEnd)];
      if (place === 'added') after[file] = write(secret);
      else before[file] = write(secret);
      if (place === 'removed') after[file] = '\n';
      if (place === 'replaced') after[file] = write([...secret].reverse().join(''));
      if (place === 'deleted') after[file] = null;
      if (place === 'untouched') untouched.push(file);
    }
    const secrets = plants.flatMap(({ secret }) => [secret, [...secret].reverse().join('')]);
    // A secret that one file names stands in another with no hint, beside a finding.
    const named = plants.find(({ place }) => place === 'added').secret;
    after['a_client.py'] = `import requests\nrequests.get(url("${named}"), verify=False)\n`;
    const described = noise(24, seed + 40);

    const finding = modelFinding({ path: 'a_client.py', existingCode: 'import requests', claim: `It holds ${named}.` });
    const unread = [...untouched];
    const server = await serve({
      bug: ({ tools }) =>
        tools.includes('read_lines') && unread.length > 0
          ? answer.toolCall('read_lines', { path: unread.pop(), startLine: 1, endLine: 20 })
          : found(finding, cartFinding({ existingCode: `nowhere("${named}")` })),
    });
    const { record, places, leaksOf } = await outputsOf(branchOf(before, after), server, {
      pullRequest: { ...PULL, description: `To try it:\r\npassword: ${described}\r\n` },
      config: { agent_max_steps: 8 },
    });

    expect(leaksOf([...secrets, described, server.apiKey])).toEqual([]);
    expect(record.findings.map(({ ruleId }) => ruleId)).toContain('broken-tls');
    expect(unread.length).toBeLessThan(untouched.length);
    for (const place of ['requests', 'record', 'cache', 'trace']) expect(places[place], place).toContain('[REDACTED]');
  },
);

test('a repro that prints the password of a file which no stage has read leaks nothing', async (context) => {
  await needsSandbox(context);
  const secrets = [noise(20, 71), 'sunflower', 'Kettle&Drum-1874'];
  const repo = branchOf(
    {
      ...CART.before,
      'deploy/vault.py': `DB_PASSWORD = "${secrets[0]}"\nSMTP_PASSWORD = "${secrets[1]}"\n`,
      'deploy/.env': `MAILGUN_KEY=${secrets[2]}\n`,
    },
    CART.after,
  );
  const reproCode = `from types import SimpleNamespace
from shop.cart import total
from deploy import vault
print(vault.DB_PASSWORD, [vault.SMTP_PASSWORD], open("deploy/.env").read().split("=")[1])
assert total([SimpleNamespace(price=2)]) == "2"
`;
  const edit = (replacement) => ({ path: 'shop/cart.py', existingCode: 'range(1, len(items))', replacement });
  const attempts = ['range(2, len(items))', 'range(len(items))'];
  const server = await serve({
    bug: found(cartFinding()),
    fixer: () => ({ edits: [edit(attempts.shift())], reproCode, confidence: 0.9 }),
  });
  const { record, leaksOf } = await outputsOf(repo, server, {
    config: { propose_fixes: true },
    operator: { sandbox: 'local', searchPath: process.env.PATH },
  });
  expect(record.findings[0].fix).toMatchObject({ state: 'proven', attempts: 2 });
  expect(record.findings[0].fix.repro.before).toContain("[REDACTED] ['[REDACTED]'] [REDACTED]");
  expect(leaksOf(secrets)).toEqual([]);
});

test.each([
  ['with colours in it', 'Kettle\u001b[1m&Drum/1874', '[REDACTED]'],
  ['encoded for an address', 'q=Kettle%26Drum%2F1874', 'q=[REDACTED]'],
  ['that no file holds', `client_secret=${noise(12)}`, 'client_secret=[REDACTED]'],
  [
    'in a JSON report',
    '{"out":"a\\nsunflower","b":"password=\'x1y2z3","c":"it\'s"}',
    '{"out":"a\\n[REDACTED]","b":"password=\'[REDACTED]","c":"it\'s"}',
  ],
  ['but not the line after a name', `ok test_token:\n${noise(24)} end`, `ok test_token:\n${noise(24)} end`],
  ['but not inside a longer word or a path', 'sunflowers lib/sunflower.py', 'sunflowers lib/sunflower.py'],
  ['but no everyday word', 'postgres: 3 failed', 'postgres: 3 failed'],
  ["but no runner's report", '--- PASS: TestLogin2 (0.00s)\n# pass 12', '--- PASS: TestLogin2 (0.00s)\n# pass 12'],
])('sandbox output loses a secret %s', async (_, printed, expected) => {
  const tree = snapshotOf({ 'a.yml': 'password: Kettle&Drum/1874\nsecret: sunflower\ndb_password: postgres\n' });
  const printing = { run: async () => ({ exitCode: 0, stdout: printed, stderr: printed, limit: null }) };
  const result = await maskedSandbox(printing, tree, createMasker([])).run({ script: '', timeoutSeconds: 1 });
  expect(result).toMatchObject({ stdout: expected, stderr: expected });
});

const RANDOM = noise(22, 81);
const CWE_798 = { id: 'found', properties: { tags: ['CWE-798: Use of Hard-coded Credentials'] } };
test.each([
  ['its snippet', 'gitleaks', RANDOM, { region: { startColumn: 1, endColumn: 30, snippet: { text: RANDOM } } }],
  ['its columns', 'Semgrep OSS', 'sunflower', { region: { startColumn: 13, endColumn: 24 } }],
  ['its line alone', 'Trivy', RANDOM, { region: { startColumn: 1, endColumn: 1 } }],
  ['its message', 'Bandit', 'sunflower', { said: "Possible hardcoded value 'sunflower'" }],
  ['a suppressed result', 'CodeQL', RANDOM, { result: { suppressions: [{ kind: 'external' }] } }],
  ['a path from a subfolder', 'gitleaks', RANDOM, { uri: 'link.py' }],
])('a secret that an imported result locates by %s is masked', async (_, tool, secret, options) => {
  const { region = {}, said = `Found ${secret}.`, result = {}, uri = 'shop/link.py' } = options;
  const physicalLocation = { artifactLocation: { uri }, region: { startLine: 2, ...region } };
  const results = [{ ruleId: 'found', message: { text: said }, locations: [{ physicalLocation }], ...result }];
  const text = JSON.stringify({
    version: '2.1.0',
    runs: [{ tool: { driver: { name: tool, rules: [CWE_798] } }, results }],
  });
  const repo = branchOf(CART.before, { 'shop/link.py': `from shop import wire\nwire.attach("${secret}", retries)\n` });
  const { places, leaksOf } = await outputsOf(repo, await serve(), { imports: [{ name: 'scan.sarif', text }] });
  expect(leaksOf([secret])).toEqual([]);
  expect(places.requests).toContain('wire.attach(\\"[REDACTED]\\", retries)');
});

test("another scanner's result that is about no secret masks nothing", async () => {
  const physicalLocation = { artifactLocation: { uri: 'a.py' }, region: { startLine: 1 } };
  const results = [{ ruleId: 'sql-string', message: { text: 'It is wrong.' }, locations: [{ physicalLocation }] }];
  const text = JSON.stringify({ runs: [{ tool: { driver: { name: 'Semgrep OSS' } }, results }] });
  const repo = branchOf(CART.before, { 'a.py': 'run("select_all_1")\n' });
  const { places } = await outputsOf(repo, await serve(), { imports: [{ name: 'scan.sarif', text }] });
  expect(places.record).toContain('select_all_1');
});

test.each(['none', 'ollama', 'k'])("a model server's key of %s masks no word", async (key) => {
  const repo = branchOf(CART.before, {
    'shop/local.py': 'import ollama\n\nstyle = "display: none"\nk = ollama.rank\n',
  });
  const { places } = await outputsOf(repo, await serve(), { operator: { secrets: [key] } });
  expect(places.requests).toContain('k = ollama.rank');
  expect(places.requests).toContain('display: none');
  expect(places.record + places.log).not.toContain('[REDACTED]');
});
