import { expect, test } from 'vitest';
import { sentinel } from '../support/bundle.js';
import { tempFolder } from '../support/repo.js';
import { TOKENS } from './tokens.js';

test('the checks that load a library on demand work in the bundle', async () => {
  const cwd = tempFolder({
    '.github/workflows/greet.yml': `steps:\n  - run: echo $${'{{ github.head_ref }}'}\n`,
    'deploy.sh': `gh auth ${TOKENS['GitHub token']}\n`,
  });
  const { code, stdout, stderr } = await sentinel(['review', '--no-llm', '--format', 'json'], { cwd });
  const { status, findings } = JSON.parse(stdout);
  expect([code, status]).toEqual([1, 'complete']);
  expect(findings.map(({ ruleId }) => ruleId).sort()).toEqual(['command-injection', 'hardcoded-secret']);
  expect(stdout + stderr).not.toContain(TOKENS['GitHub token']);
});
