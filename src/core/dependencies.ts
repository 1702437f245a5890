import type { Severity } from './taxonomy.js';

export interface Advisory {
  id: string;
  severity: Severity;
  summary: string;
}

/** One version of a package that a change adds to a manifest or lockfile, or takes out of it. */
export interface DependencyChange {
  isAdded: boolean;
  manifest: string;
  name: string;
  version: string;
  isForDevelopment: boolean;
  advisories: Advisory[];
}

/** What is known of a change's dependencies, or a note that says why nothing is. */
export type DependencyReview = { changes: DependencyChange[] } | { note: string };
