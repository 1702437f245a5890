import type { RuleHelp } from './types.js';

export const ACCESS_HELP = {
  'broken-access-control': {
    title: 'Broken access control',
    summary: 'A user can reach an object that is not theirs.',
    help: 'Knowing who the caller is does not show that they may see this record. Scope each look-up to the caller, or check ownership before acting.',
    cwe: [639, 862, 863, 284],
    severity: 'high',
    detectedIn: [],
    language: 'python',
    bad: 'invoice = Invoice.objects.get(id=invoice_id)',
    good: 'invoice = Invoice.objects.get(id=invoice_id, owner=request.user)',
  },
  'missing-auth': {
    title: 'Missing authentication',
    summary: 'A sensitive operation can be called by anyone.',
    help: 'A route lacks the check that its neighbours have, or a change removed it. Require authentication by default, and make public routes the exception.',
    cwe: [306],
    severity: 'high',
    detectedIn: [],
    language: 'javascript',
    bad: "app.delete('/users/:id', deleteUser);",
    good: "app.delete('/users/:id', requireAdmin, deleteUser);",
  },
  'privilege-escalation': {
    title: 'Privilege escalation',
    summary: 'A user can grant themselves more rights.',
    help: 'A role or permission is taken from the request, often by copying all its fields onto a record. Copy only the fields that the user may set.',
    cwe: [269, 915],
    severity: 'high',
    detectedIn: [],
    language: 'javascript',
    bad: 'await user.update(req.body);',
    good: 'await user.update({ name: req.body.name, email: req.body.email });',
  },
} satisfies Record<string, RuleHelp>;
