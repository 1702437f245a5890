import { readdirSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from 'vitest';
import { createProgram } from '../../src/cli/program.js';
import { tempFolder } from '../support/repo.js';
import { faultyBranch, ROOT, read, userIn } from './support.js';

const COMMANDS = createProgram(undefined, undefined).commands.map((command) => command.name());

describe('help', () => {
  const { run } = userIn(tempFolder());

  it.each(['', ...COMMANDS])('of sentinel %s fits 80 columns, and has examples', async (name) => {
    const { code, stdout, stderr } = await run(name ? [name, '--help'] : []);
    expect([code, stderr]).toEqual([0, '']);
    expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
    expect(stdout).toContain(`\nExamples:\n  sentinel ${name}`);
  });

  it('is coloured on request, unless NO_COLOR is set', async () => {
    const [plain, coloured, refused] = await Promise.all(
      [{}, { FORCE_COLOR: '1' }, { FORCE_COLOR: '1', NO_COLOR: '1' }].map((env) => run(['help', 'review'], env)),
    );
    expect(coloured.stdout).not.toBe(plain.stdout);
    expect([stripVTControlCharacters(coloured.stdout), refused.stdout]).toEqual([plain.stdout, plain.stdout]);
  });

  it("gives the package's version", async () => {
    expect((await run(['--version'])).stdout).toBe(`${JSON.parse(read(ROOT, 'package.json')).version}\n`);
  });
});

describe('wrong usage exits 2, with the remedy and no stack trace', () => {
  const { root } = faultyBranch({ 'typo.yml': '\nblock_onn: high\n', 'not.zip': 'text' });
  const before = readdirSync(root);

  it.each([
    ['reveiw', 'Did you mean review?'],
    ['help revew', 'Did you mean review?'],
    ['scan', 'Did you mean `sentinel review`?'],
    ['-v', 'Did you mean `sentinel --version`?'],
    ['. --no-llm', 'Did you mean `sentinel review . --no-llm`?'],
    ['--config a.yml doctor', 'Did you mean `sentinel doctor --config a.yml`?'],
    ['review --no-lmm', 'Did you mean --no-llm?'],
    ['review --format jsno', 'Did you mean json?'],
    ['review --sarif --no-llm', 'Is the value missing?'],
    ['review --sarif out --json-output ./out', 'Give each a file of its own'],
    ['review --sarif .', 'is a folder'],
    ['review --diff=', 'It is empty'],
    ['review --diff mian', '"mian" is not a commit'],
    ['review --diff=--output=out', 'is not a commit'],
    ['review --head topic', '--head needs --diff'],
    ['review --staged --diff main', 'cannot be used with'],
    ['review --shard 3/2', 'such as 2/4'],
    ['review --comment', 'Name a pull request'],
    ['review nowhere', 'nowhere does not exist'],
    ['review app.py', 'Give its folder'],
    ['review . other', 'Give one target'],
    ['review not.zip', 'Cannot review not.zip'],
    ['review not.zip --auto-fix', 'Use --patch-file'],
    ['review --config none.yml', 'none.yml does not exist'],
    ['review --config typo.yml', 'typo.yml:2: unknown key "block_onn". Did you mean "block_on"?'],
    ['review --import-sarif none.sarif', 'none.sarif does not exist'],
    ['hook --timeout 30', 'from 1 to 28'],
    ['rules sql', 'Did you mean sql-injection?'],
    ['graph nothing', 'No symbol is named "nothing"'],
    ['replay app.py', 'not valid JSON'],
    ['history latest', 'Run `sentinel review` first'],
    ['init --repo shop', 'takes owner/repo'],
  ])('sentinel %s', async (typed, remedy) => {
    const { code, stdout, stderr } = await userIn(root).run(typed.split(' '));
    expect([code, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/^error: .*\n(See: .*\n)?$/);
    expect(stderr).toContain(remedy);
    expect(readdirSync(root)).toEqual(before);
  });
});
