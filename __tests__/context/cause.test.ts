import { describe, expect, it } from 'vitest';
import { contextOf, edited } from './support.js';

const APP = {
  'views.py': `import os
from helpers import clean, run


@login_required
def show(request):
    """Returns the page, or None."""
    log("show", request)
    if request.debug:
        trace()
    name = clean(request.name)
    if not name:
        return None
    check_quota()
    handle = open(name)
    text = os.path.join(name, handle.read())
    handle.close()
    return text


def other(request):
    count = 1
    return count
`,
  'helpers.py': 'def clean(name):\n    return name.strip("/")\n\n\ndef run(command):\n    system(command)\n',
  'README.md': '# Helpers\n\n`clean` takes a name.\nIt strips slashes.\n',
};

/** The text of the changed line that is blamed for the line holding `quote`. */
async function blamed(edits, path, quote, ruleId = 'logic-error') {
  const after = edited(APP, edits);
  const line = after[path].split('\n').findIndex((text) => text.includes(quote)) + 1;
  const cause = await (await contextOf(APP, edits)).causeOf({ path, startLine: line, endLine: line }, { ruleId });
  return cause && after[cause.path].split('\n')[cause.startLine - 1].trim();
}

describe('a fault in untouched code is tied to', () => {
  it.each([
    ['a changed value', ['clean(request.name)', 'request.name'], 'name = request.name'],
    ['a deleted guard', ['    if not name:\n        return None\n', ''], 'check_quota()'],
    ['a changed condition', ['if not name:', 'if name:'], 'if name:'],
    ['a deleted check', ['    check_quota()\n', ''], 'handle = open(name)'],
    ['a deleted decorator', ['@login_required\n', ''], 'def show(request):'],
    ['a deleted clean-up', ['    handle.close()\n', ''], 'return text'],
  ])('%s in its function', async (_, edit, line) => {
    expect(await blamed({ 'views.py': edit }, 'views.py', 'open(name)')).toBe(line);
  });

  it('a deleted import', async () => {
    expect(await blamed({ 'views.py': ['import os\n', ''] }, 'views.py', 'os.path')).toMatch(/^from helpers/);
  });

  it('a changed function that feeds it', async () => {
    expect(await blamed({ 'helpers.py': ['.strip("/")', ''] }, 'views.py', 'open(name)')).toBe('return name');
  });

  it('a new call of its function', async () => {
    const edit = { 'views.py': ['count = 1', 'count = run(request.name)'] };
    expect(await blamed(edit, 'helpers.py', 'system(')).toBe('count = run(request.name)');
  });

  it('itself, when the file that it needs was deleted', async () => {
    expect(await blamed({ 'helpers.py': null }, 'views.py', 'from helpers')).toMatch(/^from helpers/);
  });

  it('the code that its docstring or page describes', async () => {
    const raises = { 'views.py': ['return None\n', 'raise KeyError\n'] };
    expect(await blamed(raises, 'views.py', 'Returns the page', 'stale-docstring')).toBe('raise KeyError');
    const keeps = { 'helpers.py': ['.strip("/")', ''] };
    expect(await blamed(keeps, 'README.md', 'It strips', 'stale-docstring')).toBe('return name');
  });
});

it.each([
  ['another function', { 'views.py': ['count = 1', 'count = 2'] }],
  ['a comment', { 'views.py': ['    check_quota()', '    # Quotas are per name.\n    check_quota()'] }],
  ['a log message', { 'views.py': ['"show"', '"showing"'] }],
  ['a branch beside it', { 'views.py': ['request.debug', 'VERBOSE'] }],
  ['a function that it does not use', { 'helpers.py': ['system(command)', 'return system(command)'] }],
  ['a new function below', { 'views.py': ['def other', 'def more(name):\n    return name\n\n\ndef other'] }],
])('an old fault is not tied to an edit of %s', async (_, edits) => {
  expect(await blamed(edits, 'views.py', 'open(name)')).toBeUndefined();
});
