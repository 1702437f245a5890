import { defineRule } from './rule.js';

export const brokenAccessControl = defineRule({
  id: 'broken-access-control',
  group: 'Access',
  title: 'Broken access control',
  summary: 'A user can reach an object that is not theirs.',
  help: 'Knowing who the caller is does not show that they may see this record. Scope each look-up to the caller, or check ownership before acting.',
  cwe: [639, 862, 863, 284],
  severity: 'high',
  detectedIn: [],
  example: {
    language: 'python',
    bad: 'invoice = Invoice.objects.get(id=invoice_id)',
    good: 'invoice = Invoice.objects.get(id=invoice_id, owner=request.user)',
  },
  wording: undefined,
  taint: undefined,
});
