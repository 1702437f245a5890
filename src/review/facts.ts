import type { Gap, RuleReading } from '../core/change.js';
import { POLICY_FILE } from '../core/config.js';
import type { TestRun } from '../core/fix.js';
import type { Coverage, Facts, StageFailure } from '../core/review.js';
import type { RunModel } from '../model/run-model.js';
import { measureCoverage } from '../policy/coverage.js';
import { isLockfile } from '../source/exclusions.js';
import type { Triage } from '../source/triage.js';
import type { ReviewRequest } from './request.js';
import type { Run } from './run.js';
import { isInShard } from './shards.js';

interface Stage {
  gaps: Gap[];
  failures: StageFailure[];
}

export interface StageResults extends Omit<Triage, 'change'> {
  rules: Stage & { readings: Map<string, RuleReading> };
  reviewers: Stage;
  model: Facts['model'];
  suppressionsAdded: number;
  tests: TestRun | null;
}

/** Asked right after the reviewers, so that a fixer's answer cannot pass for a review. */
export function modelState({ operator }: Run, model: RunModel | undefined, reviewers: Stage): Facts['model'] {
  if (!model) return operator.llm === 'off' ? 'off' : 'unconfigured';
  if (model.lacksKey()) return 'unconfigured';
  if (model.answered()) return 'answered';
  return model.asked() || reviewers.failures.length > 0 ? 'failed' : 'unused';
}

/** What `decide()` needs to know of a run, beside its findings. */
export function accountFor(
  request: ReviewRequest,
  run: Run,
  results: StageResults,
): { facts: Facts; coverage: Coverage } {
  const { unread, hidden, undecoded, rules, reviewers, model, suppressionsAdded, tests } = results;
  const { mode } = run.change;
  const entries = request.source.entries.filter(({ path }) => isInShard(path, request.shard));
  const policyFiles = [POLICY_FILE, ...(request.policyFiles ?? [])];
  const testFailures = tests?.state === 'error' ? [{ stage: 'tests', message: tests.reason }] : [];
  const coverage = measureCoverage({
    files: run.change.files,
    unread,
    byRules: rules.readings,
    sourceGaps: [...hidden, ...undecoded],
    ruleGaps: rules.gaps,
    modelGaps: reviewers.gaps,
    modelAnswered: model === 'answered',
  });
  return {
    coverage,
    facts: {
      mode,
      skipped: null,
      filesChanged: entries.length,
      lockfileOnly:
        mode === 'diff' &&
        entries.length > 0 &&
        entries.every(({ path, oldPath }) => isLockfile(path) && isLockfile(oldPath ?? path)),
      model,
      rulesComplete:
        hidden.length + rules.gaps.length === 0 &&
        !unread.some((file) => file.eligible) &&
        !coverage.files.some(({ whyNoRules }) => whyNoRules === 'syntax'),
      failures: [...rules.failures, ...reviewers.failures, ...testFailures],
      suppressionsAdded,
      policyFileChanged:
        mode === 'diff' &&
        entries.some(({ path, oldPath }) => policyFiles.includes(path) || policyFiles.includes(oldPath ?? path)),
      tests,
      shard: request.shard ?? null,
    },
  };
}
