import { z } from 'zod';
import type { DependencyChange, DependencyReview } from '../core/dependencies.js';
import { SEVERITIES } from '../core/taxonomy.js';
import type { GitHub } from './client.js';
import { causeOf, isPassing, statusOf } from './failure.js';
import type { Repository } from './reference.js';

const changesSchema = z.array(
  z.object({
    change_type: z.string(),
    manifest: z.string(),
    name: z.string(),
    version: z.string().nullish(),
    scope: z.string().nullish(),
    vulnerabilities: z
      .array(z.object({ severity: z.string(), advisory_ghsa_id: z.string(), advisory_summary: z.string() }))
      .nullish(),
  }),
);

function toChange(change: z.infer<typeof changesSchema>[number]): DependencyChange {
  return {
    isAdded: change.change_type === 'added',
    manifest: change.manifest.replace(/^\.?\//, ''),
    name: change.name,
    version: change.version ?? '',
    isForDevelopment: change.scope === 'development',
    advisories: (change.vulnerabilities ?? []).map(({ severity, advisory_ghsa_id, advisory_summary }) => ({
      id: advisory_ghsa_id,
      // GitHub's word for medium is moderate.
      severity: SEVERITIES.find((each) => each === severity.toLowerCase()) ?? 'medium',
      summary: advisory_summary,
    })),
  };
}

function whyNot(error: unknown): string {
  if (error instanceof z.ZodError) return "GitHub's answer was not a list of changes.";
  const isRefused = !isPassing(error) && statusOf(error) !== 401;
  const remedy =
    ' It needs the dependency graph, the permission `contents: read` and, in a private repository, a licence for it. Set `dependency_review: false` to stop asking.';
  return `GitHub's dependency review ${isRefused ? 'was refused' : 'failed'} (${causeOf(error)}).${isRefused ? remedy : ''}`;
}

/** Asks which versions differ between two commits. It rejects only when the run is cancelled. */
export async function readDependencyReview(
  { api, signal }: GitHub,
  { owner, repo }: Repository,
  base: string,
  head: string,
): Promise<DependencyReview> {
  try {
    const route = 'GET /repos/{owner}/{repo}/dependency-graph/compare/{basehead}';
    const changes = await api.paginate(route, { owner, repo, basehead: `${base}...${head}` });
    return { changes: changesSchema.parse(changes).map(toChange) };
  } catch (error) {
    signal?.throwIfAborted();
    return { note: `Dependencies were not checked for known vulnerabilities. ${whyNot(error)}` };
  }
}
