import type { Gap } from '../core/change.js';
import { POLICY_FILE } from '../core/config.js';
import type { TestRun } from '../core/fix.js';
import type { Coverage, Facts, StageFailure, UnreadFile } from '../core/review.js';
import { languageOf } from '../languages/registry.js';
import type { RunModel } from '../model/run-model.js';
import { measureCoverage } from '../policy/coverage.js';
import { isLockfile } from '../source/exclusions.js';
import type { ReviewRequest } from './request.js';
import type { Run } from './run.js';
import { isInShard } from './shards.js';

const RULE_LANGUAGES: (string | undefined)[] = ['python', 'javascript', 'java', 'go'];

interface Stage {
  gaps: Gap[];
  failures: StageFailure[];
}

export interface Happenings {
  unread: UnreadFile[];
  /** Those that reading the change left, before any stage ran. */
  gaps: Gap[];
  rules: Stage;
  reviewers: Stage;
  model: Facts['model'];
  suppressionsAdded: number;
  tests: TestRun | null;
}

/** Asked right after the reviewers, so that a fixer's answer cannot pass for a review. */
export function modelState({ operator }: Run, model: RunModel | undefined, reviewers: Stage): Facts['model'] {
  if (!model) return operator.llm === 'off' ? 'off' : 'unconfigured';
  if (model.answered()) return 'answered';
  return model.usage().calls > 0 || reviewers.failures.length > 0 ? 'failed' : 'unused';
}

/** What `decide()` needs to know of a run, beside its findings. */
export function accountFor(
  request: ReviewRequest,
  run: Run,
  happened: Happenings,
): { facts: Facts; coverage: Coverage } {
  const { unread, rules, reviewers, model, suppressionsAdded, tests } = happened;
  const { mode } = run.change;
  const entries = request.source.entries.filter(({ path }) => isInShard(path, request.shard));
  const policyFiles = [POLICY_FILE, ...(request.policyFiles ?? [])];
  const testFailures = tests?.state === 'error' ? [{ stage: 'tests', message: tests.reason }] : [];
  const howRead = (path: string): string => {
    if (model === 'answered') return 'read by the rules and the model';
    return RULE_LANGUAGES.includes(languageOf(path)?.id) ? 'read by the rules' : 'scanned for secrets and settings';
  };
  const gaps = [...happened.gaps, ...rules.gaps, ...reviewers.gaps];
  return {
    coverage: measureCoverage(run.change.files, unread, gaps, howRead),
    facts: {
      mode,
      skipped: null,
      filesChanged: entries.length,
      lockfileOnly:
        mode === 'diff' &&
        entries.length > 0 &&
        entries.every(({ path, oldPath }) => isLockfile(path) && isLockfile(oldPath ?? path)),
      model,
      rulesComplete: happened.gaps.length + rules.gaps.length === 0 && !unread.some((file) => file.eligible),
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
