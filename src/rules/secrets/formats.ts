import type { Secret } from './secret.js';
import { isFiller, looksGenerated } from './values.js';

interface Format {
  label: string;
  pattern: string;
  kind?: Secret['kind'];
  /** In a text that matches this, the value is public by design. */
  unless?: RegExp;
}

/** The formats that secretlint does not know. */
const FORMATS: Format[] = [
  { label: 'Google API key', pattern: String.raw`AIza[\w-]{35}`, kind: 'strong', unless: /firebase|maps\.googleapis/i },
  { label: 'Google OAuth secret', pattern: String.raw`GOCSPX-[\w-]{28}` },
  { label: 'PyPI token', pattern: String.raw`pypi-AgE[\w-]{60,400}` },
  { label: 'DigitalOcean token', pattern: 'do[opr]_v1_[a-f0-9]{64}' },
  { label: 'E2B API key', pattern: 'e2b_[a-f0-9]{40}' },
  { label: 'Pinecone API key', pattern: String.raw`pcsk_\w{50,100}` },
  { label: 'Stripe webhook secret', pattern: 'whsec_[A-Za-z0-9]{32,64}' },
  { label: 'Discord webhook', pattern: String.raw`discord(?:app)?\.com/api/webhooks/\d{17,20}/[\w-]{60,80}` },
  { label: 'API key', pattern: String.raw`sk-(?:(?:proj|svcacct|ant|or)-[\w-]{32,250}|[A-Za-z0-9]{32,100})` },
];
const ANY_FORMAT = new RegExp(
  String.raw`\b(?:${FORMATS.map(({ pattern }) => `(${pattern})`).join('|')})(?![\w-])`,
  'g',
);

export function findFormattedTokens(text: string): Secret[] {
  const meant = new Map<Format, boolean>();
  return [...text.matchAll(ANY_FORMAT)].flatMap((match): Secret[] => {
    const [value, start] = [match[0], match.index];
    const format = FORMATS[match.indexOf(value, 1) - 1];
    if (!format || isFiller(value) || !looksGenerated(value)) return [];
    if (!meant.has(format)) meant.set(format, !format.unless?.test(text));
    const { kind = 'token', label } = format;
    return meant.get(format) ? [{ start, end: start + value.length, kind, label, contextStart: start }] : [];
  });
}
