import { describe, expect, test } from 'vitest';
import { reviewEdits } from '../support/review.js';

// The ids are those that the first release gives these findings, under `code-injection`.
const CASES = [
  {
    ruleId: 'template-injection',
    id: '84210ce1f36013b1',
    language: 'python',
    path: 'app.py',
    comment: '#',
    code: (wrap = '', note = '') =>
      `from flask import render_template_string, request\n\ndef greet():\n    return render_template_string(${wrap ? `${wrap}(request.args["name"])` : 'request.args["name"]'})${note}\n`,
  },
  {
    ruleId: 'nosql-injection',
    id: '75cbe9b3c0c341a6',
    language: 'javascript',
    path: 'app.js',
    comment: '//',
    code: (wrap = '', note = '') =>
      `export function list(req, res) {\n  req.orders.find({ $where: ${wrap ? `${wrap}(req.query.test)` : 'req.query.test'} });${note}\n}\n`,
  },
];

describe.each(CASES)('a $ruleId finding that was code-injection', ({ ruleId, id, language, path, comment, code }) => {
  const findingsIn = async (text, config = {}) =>
    (await reviewEdits(undefined, { [path]: text }, { config })).findings.filter(
      (each) => each.ruleId !== 'missing-import',
    );

  test('keeps its id and severity', async () => {
    expect(await findingsIn(code())).toMatchObject([{ id, ruleId, severity: 'critical' }]);
  });

  test.each(['code-injection', ruleId])('obeys a suppression and a setting for %s', async (name) => {
    expect(await findingsIn(code('', `  ${comment} sentinel-ignore: ${name} admins only`))).toEqual([]);
    expect(await findingsIn(code(), { rules: { [name]: 'off' } })).toEqual([]);
    expect(await findingsIn(code(), { rules: { [name]: 'medium' } })).toMatchObject([{ severity: 'medium' }]);
  });

  test('takes the setting of its own rule first', async () => {
    const rules = { 'code-injection': 'off', [ruleId]: 'high' };
    expect(await findingsIn(code(), { rules })).toMatchObject([{ severity: 'high' }]);
  });

  test('is cleared by a sanitizer for code-injection', async () => {
    const sanitizers = { [language]: [{ name: 'vetted', rules: ['code-injection'] }] };
    expect(await findingsIn(code('vetted'))).toHaveLength(1);
    expect(await findingsIn(code('vetted'), { sanitizers })).toEqual([]);
  });
});
