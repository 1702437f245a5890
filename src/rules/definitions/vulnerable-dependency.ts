import { defineRule } from './rule.js';

export const vulnerableDependency = defineRule({
  id: 'vulnerable-dependency',
  group: 'Supply chain',
  title: 'Vulnerable dependency',
  summary: 'The change adds a version of a package that has a known vulnerability.',
  help: "The Action asks GitHub's dependency review about the versions that a change adds, direct or not. A finding has the severity of the worst advisory. It is at most medium for a development dependency, and where the version that it replaces had the same advisories. The command does not ask. Move to a version that the advisory lists as patched.",
  cwe: [],
  severity: 'high',
  detectedIn: ['manifests and lockfiles, in the Action'],
  example: {
    language: 'text',
    bad: `PyYAML==5.3`,
    good: `PyYAML==6.0.2`,
  },
  wording: undefined,
  taint: undefined,
});
