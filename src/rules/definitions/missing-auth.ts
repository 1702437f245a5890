import { defineRule } from './rule.js';

export const missingAuth = defineRule({
  id: 'missing-auth',
  group: 'Access',
  title: 'Missing authentication',
  summary: 'A sensitive operation can be called by anyone.',
  help: 'A route lacks the check that its neighbours have, or a change removed it. Require authentication by default, and make public routes the exception.',
  cwe: [306],
  severity: 'high',
  detectedIn: [],
  example: {
    language: 'javascript',
    bad: "app.delete('/users/:id', deleteUser);",
    good: "app.delete('/users/:id', requireAdmin, deleteUser);",
  },
  wording: undefined,
  taint: undefined,
});
