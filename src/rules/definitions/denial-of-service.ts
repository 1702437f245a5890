import { defineRule } from './rule.js';

export const denialOfService = defineRule({
  id: 'denial-of-service',
  group: 'Logic',
  title: 'Denial of service',
  summary: 'An outsider can make the program hang, crash or run out of memory.',
  help: 'A size, count or depth that a request controls is used with no limit, so one small request costs the server a great deal. Refuse input past a limit before you allocate, loop or recurse on it.',
  cwe: [400, 770],
  severity: 'medium',
  detectedIn: [],
  example: {
    language: 'go',
    bad: 'body, err := io.ReadAll(r.Body)',
    good: 'body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, 1<<20))',
  },
  wording: undefined,
  taint: undefined,
});
