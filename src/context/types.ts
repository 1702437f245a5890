import type { Change, Gap } from '../core/change.js';
import type { Config } from '../core/config.js';
import type { Candidate } from '../core/finding.js';
import type { Location } from '../core/location.js';
import type { Log } from '../core/log.js';
import type { Operator } from '../core/operator.js';

export interface ContextRequest {
  /** With secrets masked. */
  change: Change;
  config: Pick<Config, 'instructions' | 'embedding_model' | 'vector_store'>;
  operator: Pick<Operator, 'pinecone' | 'cacheDir'>;
  /** Present when `embedding_model` has a server. */
  embed?: (texts: string[]) => Promise<number[][]>;
  /** Keeps the stored vectors of repositories and branches apart. */
  scope: { repository: string; branch: string };
  log: Log;
  signal?: AbortSignal;
}

/** Related changes, rendered for one prompt. */
export interface Bundle {
  /**
   * The changed lines that it shows. Every hunk of the change is in exactly one bundle, whole or in pieces.
   * Empty for a bundle about a deleted or moved file that other code still uses.
   */
  units: Location[];
  /** The lines of `units` that were too long to show whole, and so stay unread. */
  gaps: Gap[];
  /** The enclosing code with the change marked, then the related code. Repository text: data, never instructions. */
  code: string;
  /** For the docs reviewer: `code` without the related code, and without the tests that come with other changes. */
  codeForDocs: string;
  /** Documentation elsewhere that names the changed symbols, for the docs reviewer. Often empty. */
  relatedDocs: string;
  /** Whether the change is, or stands beside or is named in, any comment or documentation. */
  touchesDocs: boolean;
  /** New public symbols without a doc comment. */
  undocumented: string[];
  /** The maintainers' guidance for these paths: `instructions`, and AGENTS.md or REVIEW.md from base. */
  guidance: string;
  /** Smaller bundles with the same units; empty when it cannot shrink. */
  split(): Promise<Bundle[]>;
}

/** Read-only look-ups over the masked head. Each answer is bounded, and says so when it found nothing or was cut. */
export interface Lookups {
  readLines(path: string, startLine: number, endLine: number): Promise<string>;
  search(text: string): Promise<string>;
  definition(name: string): Promise<string>;
  callers(name: string): Promise<string>;
  diff(path: string): Promise<string>;
}

export interface ReviewContext {
  /** Riskiest first, each with at most `maxTokens` of code, documentation and guidance. */
  bundles(maxTokens: number): Promise<Bundle[]>;
  lookups: Lookups;
  /** The maintainers' guidance that a bundle of these paths would carry. */
  guidance(paths: string[], maxTokens: number): Promise<string>;
  /** The code around a claim with the change marked, and its neighbours, for the verifier and the fixer. */
  surroundings(places: Location[], maxTokens: number): Promise<string>;
  /** The changed lines that untouched code depends on, in its own function or one call away. */
  causeOf(place: Location, candidate: Candidate): Promise<Location | undefined>;
  /** Such as "context was reduced: the vector store did not answer". */
  notes(): string[];
}
