import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RULE_IDS } from '../../src/core/taxonomy.js';
import { renderSarif } from '../../src/report/sarif.js';
import { tempFolder } from '../support/repo.js';
import { hostileReview } from './hostile.js';
import { at, FIX, finding, REVIEWS, reviewOf } from './reviews.js';

const runsOf = (review, options = undefined) => JSON.parse(renderSarif(review, options)).runs;
const layoutOf = (runs) =>
  runs.map(({ tool, automationDetails, results }) => [
    tool.driver.name,
    automationDetails.id,
    results.map(({ ruleId }) => ruleId),
  ]);
const EVERY_RULE = reviewOf({ findings: RULE_IDS.map((ruleId, index) => finding({ ruleId, startLine: index + 1 })) });

describe('SARIF', () => {
  it('has a run for the rules, the model and each scanner, with verified findings only', () => {
    expect(layoutOf(runsOf(REVIEWS.blocked))).toEqual([
      ['Sentinel', 'sentinel/rules/', ['command-injection']],
      ['Sentinel', 'sentinel/model/', ['off-by-one']],
      ['ESLint', 'sentinel/rules/', ['no-eval']],
    ]);
  });

  it("has no empty model run where no model looked, which would close the model's alerts", () => {
    for (const review of [REVIEWS.clean, REVIEWS.keyless, REVIEWS.failed, REVIEWS.skipped])
      expect(layoutOf(runsOf(review))).toEqual([['Sentinel', 'sentinel/rules/', []]]);
  });

  it('marks a failed run as failed, with the cause', () => {
    const [{ executionSuccessful, toolExecutionNotifications }] = runsOf(REVIEWS.failed)[0].invocations;
    expect(executionSuccessful).toBe(false);
    expect(toolExecutionNotifications[0].message.text).toContain('git was not found');
  });

  it("carries the flow, the fix, GitHub's fingerprint and an encoded path", () => {
    const [rules, model, scanner] = runsOf(REVIEWS.blocked);
    expect(rules.tool.driver.rules[0].properties).toMatchObject({ 'security-severity': '9.5' });
    expect(rules.results[0].partialFingerprints.primaryLocationLineHash).toBe('39fa2ee980eb94b0:1');
    expect(rules.results[0].codeFlows[0].threadFlows[0].locations).toHaveLength(2);
    expect(model.results[0].fixes[0].artifactChanges[0].replacements).toEqual([
      { deletedRegion: { startLine: 3, endLine: 3 }, insertedContent: { text: FIX.replacements[0].text } },
    ]);
    const { uri } = scanner.results[0].locations[0].physicalLocation.artifactLocation;
    expect(uri).toBe('check%20out/donn%C3%A9es.js');
  });

  it('keeps to the limits of GitHub, and says what it left out', () => {
    for (const { shortDescription, fullDescription, properties } of runsOf(EVERY_RULE)[0].tool.driver.rules) {
      expect(Math.max(shortDescription.text.length, fullDescription.text.length)).toBeLessThanOrEqual(1024);
      expect(properties.tags.length).toBeLessThanOrEqual(10);
    }
    const findings = Array.from({ length: 5003 }, (_, index) => finding({ startLine: index + 1 }));
    const [run] = runsOf(reviewOf({ findings }));
    expect(run.results).toHaveLength(5000);
    expect(run.invocations[0].toolExecutionNotifications[0].message.text).toMatch(/^3 less severe/);
  });

  it("passes Microsoft's validator, with GitHub's rules", (context) => {
    if (spawnSync('sarif-multitool', ['--version']).error) context.skip('sarif-multitool is not installed');
    const deletion = { ...FIX, replacements: [{ ...at('app.py', 3, 4), text: '' }] };
    const reviews = [
      ...Object.values(REVIEWS),
      EVERY_RULE,
      reviewOf({ findings: [finding({ fix: deletion })] }),
      ...fc.sample(hostileReview, { seed: 8, numRuns: 3 }),
    ];
    const files = Object.fromEntries(reviews.map((review, index) => [`${index}.sarif`, renderSarif(review)]));
    // It exits with 0 whatever it finds, so one faulty file shows that its findings are read.
    files['faulty.sarif'] = renderSarif(REVIEWS.blocked).replaceAll('"fullDescription"', '"fullDescriptio"');
    const cwd = tempFolder(files);
    const results = ['Gh', 'Sarif'].flatMap((kind) => {
      const options = ['--rule-kind', kind, '--level', 'Error', '--output', `${kind}.json`];
      execFileSync('sarif-multitool', ['validate', ...Object.keys(files), ...options], { cwd, stdio: 'pipe' });
      const [run] = JSON.parse(new TextDecoder().decode(readFileSync(path.join(cwd, `${kind}.json`)))).runs;
      expect(run.invocations).toMatchObject([{ executionSuccessful: true }]);
      return run.results;
    });
    const isPlanted = ({ locations }) => locations[0].physicalLocation.artifactLocation.uri.endsWith('faulty.sarif');
    expect(results.filter((result) => !isPlanted(result))).toEqual([]);
    expect(results.length).toBeGreaterThan(0);
  });
});
