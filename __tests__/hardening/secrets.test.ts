import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { branchOf } from '../review/run.js';
import { runCommand } from '../support/command.js';
import { modelFinding, startModelServer } from '../support/model-server.js';
import { tempFolder } from '../support/repo.js';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'];
const random = fc.shuffledSubarray(LETTERS, { minLength: 36, maxLength: 36 }).map((letters) => letters.join(''));
const token = random.map((body) => ['ghp', body].join('_'));

/** Where people leave a secret, each as a file's name and text. */
const placed = fc.oneof(
  token.map((secret) => [secret, 'py', `import os\n\n\ndef push():\n    os.system("push ${secret}")\n`]),
  token.map((secret) => [secret, 'md', `Sign in with ${secret}.\r\n`]),
  token.map((secret) => [secret, 'go', `package app\n\n// ${secret}\nfunc Push() {}\n`]),
  random.map((secret) => [secret, 'js', `const apiKey = '${secret}';\nmodule.exports = { apiKey };\n`]),
  random.map((secret) => [secret, 'java', `class Db {\n  String password = "${secret}";\n}\n`]),
  random.map((secret) => [secret, 'yml', `url: postgres://app:${secret}@db.internal/app\n`]),
);

function textsBelow(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(path.join(entry.parentPath, entry.name), 'utf8'));
}

test('no detected secret, and no key of the operator, reaches a prompt, an output, the cache or the history', async () => {
  const samples = fc.sample(placed, { seed: 8, numRuns: 36 });
  const files = (from, to, folder) =>
    Object.fromEntries(samples.slice(from, to).map(([, ending, text], n) => [`${folder}/file${n}.${ending}`, text]));
  const [added, removed, untouched] = [files(0, 18, 'added'), files(18, 27, 'removed'), files(27, 36, 'untouched')];
  const secrets = samples.map(([secret]) => secret);

  const server = await startModelServer();
  // A model that reads all it can, and then repeats the operator's key and a secret that it could not have seen.
  const said = `It leaks ${secrets[0]} and ${server.apiKey}.`;
  server.script = {
    security: { findings: [modelFinding({ path: 'notes.txt', existingCode: 'The key is', claim: said })] },
    verifier: { verification: 'verified', reason: said },
  };
  const emptied = Object.fromEntries(Object.keys(removed).map((file) => [file, '\n']));
  const { root } = branchOf(
    { ...removed, ...untouched },
    { ...added, ...emptied, 'notes.txt': `The key is ${server.apiKey}\n` },
  );
  const home = tempFolder();
  const outputs = ['--sarif', path.join(home, 'out.sarif'), '--json-output', path.join(home, 'out.json')];
  const written = [];
  for (const format of ['text', 'markdown']) {
    const run = await runCommand(['review', '--diff', 'main', '-v', '--format', format, ...outputs], {
      cwd: root,
      env: { ...server.env(), HOME: home },
    });
    written.push(run.stdout, run.stderr);
  }
  await server.close();

  const { findings } = JSON.parse(readFileSync(path.join(home, 'out.json'), 'utf8'));
  expect(findings.map((finding) => finding.path)).toEqual(expect.arrayContaining([...Object.keys(added), 'notes.txt']));
  const places = { prompts: server.calls.map(({ body }) => JSON.stringify(body)), written, stored: textsBelow(home) };
  for (const [place, texts] of Object.entries(places)) {
    const leaked = [...secrets, server.apiKey].filter((secret) => texts.join().includes(secret.slice(-16)));
    expect(leaked, place).toEqual([]);
  }
});
