import { defineRule, EVERY_LANGUAGE } from './rule.js';

export const brokenTls = defineRule({
  id: 'broken-tls',
  group: 'Crypto',
  title: 'Broken TLS',
  summary: 'Certificate checks are off, or a protocol older than TLS 1.2 is allowed.',
  help: 'Anyone on the network path can then pose as the server. A setting behind an explicit switch, such as `if insecure`, is not reported. Keep verification on; for a private authority, add its certificate to those that the client trusts.',
  cwe: [295, 326],
  severity: 'medium',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'python',
    bad: `import requests

requests.get("https://billing.internal/invoices", verify=False)`,
    good: `import requests

requests.get("https://billing.internal/invoices", verify="/etc/ssl/internal-ca.pem")`,
  },
  wording: undefined,
  taint: undefined,
});
