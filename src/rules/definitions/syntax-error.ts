import { defineRule, EVERY_LANGUAGE } from './rule.js';

export const syntaxError = defineRule({
  id: 'syntax-error',
  group: 'Logic',
  title: 'Syntax error',
  summary: 'The change leaves a file that cannot be parsed.',
  help: "The file fails to compile, import or load. The rules report what no version of the language accepts: conflict markers in any file, a bracket or string that is not closed, Python's indentation and colons, Java's semicolons, and invalid JSON or YAML (up to 256 KiB). Other JavaScript that two parsers reject is medium, and so is a trailing comma in JSON whose reader is not known. New syntax, templates, JSON with comments, fixtures and files that were broken before are not reported.",
  cwe: [],
  kindOf: 'logic-error',
  severity: 'high',
  detectedIn: [EVERY_LANGUAGE, 'JSON', 'YAML'],
  example: {
    language: 'python',
    bad: `def fee(total):
    return round(total * 0.02, 2`,
    good: `def fee(total):
    return round(total * 0.02, 2)`,
  },
  wording: undefined,
  taint: undefined,
});
