import type { Secret } from './secret.js';
import { isFiller } from './values.js';

/**
 * Text that each of secretlint's rules needs in order to match. Most files hold none, and never load secretlint.
 * Left out: `filter-comments`, with which scanned text could silence its own scan, and the rules for private keys and
 * addresses, which `private-keys.ts` and `addresses.ts` cover in more forms.
 */
export const PROVIDERS: Record<string, { label: string; needs: RegExp }> = {
  '1password': { label: '1Password token', needs: /ops_ey/ },
  anthropic: { label: 'Anthropic API key', needs: /sk-ant-api/ },
  aws: {
    label: 'AWS credential',
    needs: /A(?:KIA|SIA)[A-Z0-9]{16}|(?:ACCESS_?KEY|[aA]ccess_?[kK]ey)\W{1,9}[\w/+]{40}/,
  },
  cloudflare: { label: 'Cloudflare token', needs: /cf(?:k|ut|at)_\w{48}/ },
  databricks: { label: 'Databricks token', needs: /dapi[A-Fa-f0-9]{32}/ },
  docker: { label: 'Docker token', needs: /dckr_pat_/ },
  figma: { label: 'Figma token', needs: /figd_/ },
  github: { label: 'GitHub token', needs: /gh[pousr]_\w{4}|github_pat_/ },
  gitlab: { label: 'GitLab token', needs: /glpat-/ },
  grafana: { label: 'Grafana token', needs: /glc_|glsa_/ },
  groq: { label: 'Groq API key', needs: /gsk_\w{52}/ },
  'hashicorp-vault': { label: 'Vault token', needs: /hv[sbr]\.[\w-]{90}/ },
  huggingface: { label: 'Hugging Face token', needs: /hf_[a-zA-Z]{34}/ },
  linear: { label: 'Linear API key', needs: /lin_api_/ },
  notion: { label: 'Notion token', needs: /ntn_\d{11}/ },
  npm: { label: 'npm token', needs: /npm_\w{36}|_authToken=|:x-oauth-basic@/ },
  openai: { label: 'OpenAI API key', needs: /T3BlbkFJ/ },
  sendgrid: { label: 'SendGrid API key', needs: /SG\.\w{16}/ },
  shopify: { label: 'Shopify token', needs: /shp(?:pa|ca|at|ss)_/ },
  slack: { label: 'Slack credential', needs: /xox[bpaor]-|xapp-|hooks\.slack\.com/ },
  stripe: { label: 'Stripe key', needs: /[sr]k_(?:live|test)_/ },
  tailscale: { label: 'Tailscale key', needs: /tskey-/ },
  vercel: { label: 'Vercel token', needs: /vc[piark]_[A-Za-z0-9]{20}/ },
};

const RULE_PREFIX = '@secretlint/secretlint-rule-';
const ANY_PROVIDER = new RegExp(
  Object.values(PROVIDERS)
    .map(({ needs }) => needs.source)
    .join('|'),
);
// secretlint compares each message with every other, so a long text goes to it in overlapping slices.
const SLICE = 32_768;
const OVERLAP = 16_384;
// Where a rule matches more than the secret, the secret is this part of the match.
const VALUE_IN_MATCH = /^_authToken=["']?([^\s"']*)|^https?:\/\/(.*):x-oauth-basic@|[=:>]\s*["']?([\w/+=]{40})["']?$/d;

async function lint(path: string, content: string): Promise<{ ruleId: string; range: readonly [number, number] }[]> {
  const [{ lintSource }, preset, { secretLintProfiler }] = await Promise.all([
    import('@secretlint/core'),
    import('@secretlint/secretlint-rule-preset-recommend'),
    import('@secretlint/profiler'),
  ]);
  // It would keep a record of every run for as long as the process lives.
  secretLintProfiler.setEnabled(false);
  const rules = preset.rules
    .filter((rule) => PROVIDERS[rule.meta.id.slice(RULE_PREFIX.length)]?.needs.test(content))
    .map((rule) => ({ id: rule.meta.id, rule, options: { enableIDScanRule: true } }));
  const source = { content, filePath: path, contentType: 'text' } as const;
  const { messages } = await lintSource({ source, options: { config: { rules }, noPhysicFilePath: true } });
  return messages.filter(({ messageId }) => messageId !== 'AWSAccountID');
}

/** Tokens in the formats that secretlint knows. */
export async function findProviderTokens(path: string, text: string): Promise<Secret[]> {
  const secrets: Secret[] = [];
  for (let offset = 0; offset < text.length; offset += SLICE) {
    // secretlint drops a leading byte order mark, which would shift its ranges.
    const content = text.slice(offset, offset + SLICE + OVERLAP).replace(/^\uFEFF/, ' ');
    if (!ANY_PROVIDER.test(content)) continue;
    for (const { ruleId, range } of await lint(path, content)) {
      if (range[0] >= SLICE) continue;
      const matched = content.slice(...range);
      const [from, to] = VALUE_IN_MATCH.exec(matched)?.indices?.slice(1).find(Boolean) ?? [0, matched.length];
      if (isFiller(matched.slice(from, to))) continue;
      const contextStart = offset + range[0];
      const label = PROVIDERS[ruleId.slice(RULE_PREFIX.length)]?.label ?? 'token';
      secrets.push({ start: contextStart + from, end: contextStart + to, kind: 'token', label, contextStart });
    }
  }
  return secrets;
}
