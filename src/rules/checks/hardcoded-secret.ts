import type { Node } from 'web-tree-sitter';
import type { Role } from '../../core/paths.js';
import type { Severity } from '../../core/taxonomy.js';
import type { Secret } from '../secrets/secret.js';
import type { Hit, TextFile } from './check.js';

export interface ReviewedFile extends TextFile {
  role: Role;
}

const TEMPLATE_FILE = /(?:^|[/._-])(?:example|sample|template|tmpl|tpl|dist|defaults)s?(?:\.\w+)?$/i;
const PROSE_FILE =
  /\.(?:mdx?|rst|txt|adoc|html?|po|snap|http|rest|bru|hurl|[1-8])$|\.postman_\w+\.json$|(?:^|\/)(?:locales?|i18n|l10n|lang|translations?)\/|(?:^|\/)(?:messages[^/]*\.properties|(?:openapi|swagger)[^/]*)$/i;
// Throwaway services for development and CI have throwaway passwords.
const THROWAWAY_FILE =
  /(?:^|\/)(?:\.github|\.circleci|\.devcontainer)\/|(?:^|[/._-])(?:compose|ci|dev|development|local|test|testing|travis)[._-](?!prod)[^/]*$|\.env\.(?:dev\w*|test\w*|ci)$/i;
const THROWAWAY_FOLDER =
  /(?:^|\/)(?:(?:docker-)?compose|dev|development|local|(?:dev|test|testing|e2e|local)[-_](?:env|setup|stack|data|cert|server|config)\w*)\/(?!.*prod)/i;
/** A key for a certificate that only a developer's own machine trusts. */
const LOCAL_KEY_FILE = /(?:^|[/._-])(?:localhost|snakeoil|self-?signed|dummy|dev|test)[._-][^/]*$/i;
const COMPARISON = /(?:[!=]=|\.equals\()\s*["'`][^"'`\n]*$/;
const COMMENT_LINE = /(?:^|\n)[ \t]*(?:#|\/\/|\/?\*|;|>>>|<!--)[^\n]*$/;

const SEVERITY: Record<Secret['kind'], Severity> = {
  token: 'critical',
  'private-key': 'critical',
  strong: 'high',
  plain: 'medium',
  weak: 'medium',
  fallback: 'medium',
};

/** Comments and doc strings show how to call things, with values made up for the purpose. */
function isIllustration({ contextStart, start }: Secret, text: string, root: Node | undefined): boolean {
  const node = root?.namedDescendantForIndex(contextStart, start);
  if (!node) return COMMENT_LINE.test(text.slice(Math.max(0, start - 200), start));
  return node.isExtra || (node.type === 'string_content' && node.parent?.parent?.type === 'expression_statement');
}

function isThrowaway(path: string): boolean {
  return THROWAWAY_FILE.test(path) || THROWAWAY_FOLDER.test(path);
}

/** Code that compares a connection string with a default one detects it, and does not set it. */
function isDetected({ kind, contextStart }: Secret, text: string): boolean {
  return kind === 'weak' && COMPARISON.test(text.slice(Math.max(0, contextStart - 200), contextStart));
}

/** What is made up for a development set-up looks like the real thing, so it gets a comment. A provider's token is real. */
function severityOf({ kind }: Secret, path: string): Severity {
  const isLocal = isThrowaway(path) || (kind === 'private-key' && LOCAL_KEY_FILE.test(path));
  return isLocal && kind !== 'token' ? 'medium' : SEVERITY[kind];
}

function isWorthReporting(secret: Secret, { path, text, role }: ReviewedFile, root: Node | undefined): boolean {
  if (secret.kind === 'token') return true;
  if (role !== 'product' || TEMPLATE_FILE.test(path)) return false;
  if (secret.kind === 'private-key') return true;
  if (PROSE_FILE.test(path) || isIllustration(secret, text, root) || isDetected(secret, text)) return false;
  return secret.kind === 'strong' || !isThrowaway(path);
}

function describe({ kind, label }: Secret): Pick<Hit, 'ruleId' | 'claim' | 'invariant' | 'violatingCondition'> {
  const subject = label.startsWith('`') ? label : `The ${label}`;
  if (kind === 'weak' || kind === 'fallback') {
    const fault =
      kind === 'weak' ? 'is set to a well-known value' : 'falls back to a value that is written in the code';
    return {
      ruleId: 'insecure-default-password',
      claim: `${subject} ${fault}. Require it from the environment, and refuse to start without it.`,
      invariant: 'No deployment runs with a password or key that others can guess or read.',
      violatingCondition: 'The code is deployed without the value being overridden.',
    };
  }
  return {
    ruleId: 'hardcoded-secret',
    claim: `${subject} is written in the repository. Revoke it, and read the new one from the environment or a secret store.`,
    invariant: 'Credentials stay out of the repository and its history.',
    violatingCondition: 'Anyone who can read the repository, a fork or a build of it can use the credential.',
  };
}

/** All detected secrets are masked; these are the ones that also deserve a finding. */
export function secretHits(secrets: Secret[], file: ReviewedFile, root?: Node): Hit[] {
  return secrets
    .filter((secret) => isWorthReporting(secret, file, root))
    .map((secret) => ({
      ...describe(secret),
      severity: severityOf(secret, file.path),
      at: { startIndex: secret.kind === 'private-key' ? secret.contextStart : secret.start, endIndex: secret.end },
    }));
}
