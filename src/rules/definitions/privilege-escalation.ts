import { defineRule } from './rule.js';

export const privilegeEscalation = defineRule({
  id: 'privilege-escalation',
  group: 'Access',
  title: 'Privilege escalation',
  summary: 'A user can grant themselves more rights.',
  help: 'A role or permission is taken from the request, often by copying all its fields onto a record. Copy only the fields that the user may set.',
  cwe: [269, 915],
  severity: 'high',
  detectedIn: [],
  example: {
    language: 'javascript',
    bad: 'await user.update(req.body);',
    good: 'await user.update({ name: req.body.name, email: req.body.email });',
  },
  wording: undefined,
  taint: undefined,
});
