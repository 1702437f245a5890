import { ALL_LANGUAGES, type RuleHelp } from './types.js';

export const EXPOSURE_HELP = {
  'sensitive-data-logging': {
    title: 'Sensitive data in logs',
    summary: 'A password, token or key is written to a log.',
    help: 'Logs are kept longer, and read by more people, than the credential should be. Log who acted and what happened, not what they proved it with.',
    cwe: [532],
    severity: 'medium',
    detectedIn: ALL_LANGUAGES,
    language: 'python',
    bad: `import logging

def log_in(user, password):
    logging.info("login by %s with %s", user, password)`,
    good: `import logging

def log_in(user, password):
    logging.info("login by %s", user)`,
  },
  'info-disclosure': {
    title: 'Information disclosure',
    summary: 'Debug output or internal details reach users.',
    help: "Debug pages show source, settings and stack traces, and Flask's also runs code. The rules report debug mode that is turned on unconditionally outside development settings; model reviewers report other leaks. Take the switch from the environment, off by default.",
    cwe: [489, 209, 200],
    severity: 'medium',
    detectedIn: [...ALL_LANGUAGES, 'Spring settings'],
    language: 'python',
    bad: `from flask import Flask

app = Flask(__name__)
app.run(host="0.0.0.0", debug=True)`,
    good: `from flask import Flask

app = Flask(__name__)
app.run(host="0.0.0.0")`,
  },
} satisfies Record<string, RuleHelp>;
