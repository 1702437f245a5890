import { defineRule, EVERY_LANGUAGE } from './rule.js';

export const insecureCors = defineRule({
  id: 'insecure-cors',
  group: 'Access',
  title: 'Insecure CORS',
  summary: "Other sites may read responses that are made with a user's cookies.",
  help: 'Credentials are allowed, and the origin is reflected or matched loosely: by a prefix, a substring, a suffix with no dot or an unanchored pattern. A public API with no credentials is not reported, nor is a setting for development only. Compare the whole origin with a list.',
  cwe: [942, 346],
  severity: 'medium',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'javascript',
    bad: `const cors = require('cors');

module.exports = cors({ origin: true, credentials: true });`,
    good: `const cors = require('cors');

module.exports = cors({ origin: ['https://app.example.com'], credentials: true });`,
  },
  wording: undefined,
  taint: undefined,
});
