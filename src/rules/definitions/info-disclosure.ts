import { defineRule, EVERY_LANGUAGE } from './rule.js';

export const infoDisclosure = defineRule({
  id: 'info-disclosure',
  group: 'Exposure',
  title: 'Information disclosure',
  summary: 'Debug output or internal details reach users.',
  help: "Debug pages show source, settings and stack traces, and Flask's also runs code. The rules report debug mode that is turned on unconditionally outside development settings; model reviewers report other leaks. Take the switch from the environment, off by default.",
  cwe: [489, 209, 200],
  severity: 'medium',
  detectedIn: [EVERY_LANGUAGE, 'Spring settings'],
  example: {
    language: 'python',
    bad: `from flask import Flask

app = Flask(__name__)
app.run(host="0.0.0.0", debug=True)`,
    good: `from flask import Flask

app = Flask(__name__)
app.run(host="0.0.0.0")`,
  },
  wording: undefined,
  taint: undefined,
});
