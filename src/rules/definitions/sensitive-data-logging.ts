import { defineRule, EVERY_LANGUAGE } from './rule.js';

export const sensitiveDataLogging = defineRule({
  id: 'sensitive-data-logging',
  group: 'Exposure',
  title: 'Sensitive data in logs',
  summary: 'A password, token or key is written to a log.',
  help: 'Logs are kept longer, and read by more people, than the credential should be. Log who acted and what happened, not what they proved it with.',
  cwe: [532],
  severity: 'medium',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'python',
    bad: `import logging

def log_in(user, password):
    logging.info("login by %s with %s", user, password)`,
    good: `import logging

def log_in(user, password):
    logging.info("login by %s", user)`,
  },
  wording: ({ source, sink }) => ({
    claim: `The secret ${source} is written to a log by ${sink}. Leave it out, or mask it.`,
    invariant: 'Logs hold no secrets.',
    violatingCondition: 'Someone who can read the log sees the secret.',
  }),
  taint: {
    sources: ['secret'],
    inBrowser: false,
    syntax: undefined,
    safeWhen: {
      lacks: undefined,
      escapes: undefined,
      namedFor: undefined,
      is: [],
    },
  },
});
