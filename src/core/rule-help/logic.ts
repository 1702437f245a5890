import { ALL_LANGUAGES, type RuleHelp } from './types.js';

export const LOGIC_HELP = {
  'null-deref': {
    title: 'Null dereference',
    summary: 'A value is used where it is null, nil or None.',
    help: 'The rules report the certain forms: a use right where a test has just found the value missing, a use of a local variable that was never given a value, and in Go a deferred `Body.Close()` before the error is checked. Usually the test is inverted, or `and` stands for `or`.',
    cwe: [476],
    severity: 'medium',
    detectedIn: ALL_LANGUAGES,
    language: 'python',
    bad: `def is_blank(name):
    return name is None and name.strip() == ""`,
    good: `def is_blank(name):
    return name is None or name.strip() == ""`,
  },
  'off-by-one': {
    title: 'Off-by-one error',
    summary: 'An index or bound is one too high or too low.',
    help: 'The rules report the certain forms: a loop that runs up to and including a length and indexes with it unguarded, one that reads the next item up to the last, and a read at an index equal to the length. The last index is the length minus one.',
    cwe: [193],
    severity: 'medium',
    detectedIn: ALL_LANGUAGES,
    language: 'javascript',
    bad: `function total(items) {
  let sum = 0;
  for (let i = 0; i <= items.length; i++) sum += items[i].price;
  return sum;
}`,
    good: `function total(items) {
  let sum = 0;
  for (let i = 0; i < items.length; i++) sum += items[i].price;
  return sum;
}`,
  },
  'missing-import': {
    title: 'Missing import',
    summary: 'A module or type is used but never imported.',
    help: 'The code fails to compile, or fails when the line first runs. The rules report well-known standard library names that nothing in the file, or in its package, declares; and in Python any undeclared name that is called or has a member read. Add the import.',
    cwe: [],
    severity: 'medium',
    detectedIn: ALL_LANGUAGES,
    language: 'python',
    bad: `def load(text):
    return json.loads(text)`,
    good: `import json

def load(text):
    return json.loads(text)`,
  },
  'race-condition': {
    title: 'Race condition',
    summary: 'The result depends on the timing of concurrent work.',
    help: 'Another thread, process or request can act between a check and the step that relies on it. Make the two one atomic operation, or hold a lock across both.',
    cwe: [362, 367],
    severity: 'medium',
    detectedIn: [],
    language: 'python',
    bad: `if not os.path.exists(lock_path):
    open(lock_path, "w").close()`,
    good: 'open(lock_path, "x").close()',
  },
  'unchecked-return': {
    title: 'Unchecked result',
    summary: 'An error or status is ignored.',
    help: 'The code goes on as if the call had worked, so the failure shows later and elsewhere, or data is lost. Handle the error or pass it on.',
    cwe: [252],
    severity: 'medium',
    detectedIn: [],
    language: 'go',
    bad: `os.WriteFile(path, data, 0o600)
return nil`,
    good: 'return os.WriteFile(path, data, 0o600)',
  },
  'type-confusion': {
    title: 'Type confusion',
    summary: 'A value is used as a type that it does not have.',
    help: 'Text is added to a number, or a list arrives where one value is expected. Convert and check values where they enter.',
    cwe: [843, 704],
    severity: 'medium',
    detectedIn: [],
    language: 'javascript',
    bad: 'const nextPage = req.query.page + 1;',
    good: 'const nextPage = Number(req.query.page) + 1;',
  },
  'resource-leak': {
    title: 'Resource leak',
    summary: 'A file, socket or connection is opened and never closed.',
    help: 'Descriptors run out, and buffered writes may never reach the disk. The rules report the certain form: a local variable that holds the resource, and is neither closed nor returned, stored or handed to code that could close it. Use `with`, try-with-resources, `defer` or `finally`.',
    cwe: [772, 775],
    severity: 'medium',
    detectedIn: ALL_LANGUAGES,
    language: 'python',
    bad: `def save(path, text):
    out = open(path, "w")
    out.write(text)`,
    good: `def save(path, text):
    with open(path, "w") as out:
        out.write(text)`,
  },
  'logic-error': {
    title: 'Logic error',
    summary: 'The code gives a wrong result for some input.',
    help: 'An inverted condition, a wrong operator, swapped arguments or a caller that a change left behind. The finding names an input that shows the fault, which makes a good regression test.',
    cwe: [670],
    severity: 'medium',
    detectedIn: [],
    language: 'python',
    bad: `def in_range(value, low, high):
    return value >= low or value <= high`,
    good: `def in_range(value, low, high):
    return low <= value <= high`,
  },
  performance: {
    title: 'Performance fault',
    summary: 'Time or memory grows much faster than the job needs.',
    help: 'A query or request for each item of a list, a search inside a loop over the same data, or a cache that nothing empties. The finding names the input at which it hurts. Do the work once for the whole list, index what is searched, and give a cache a limit.',
    cwe: [407, 1050],
    severity: 'medium',
    detectedIn: [],
    language: 'python',
    bad: `def unseen(orders, seen_ids):
    return [order for order in orders if order.id not in list(seen_ids)]`,
    good: `def unseen(orders, seen_ids):
    seen = set(seen_ids)
    return [order for order in orders if order.id not in seen]`,
  },
  'denial-of-service': {
    title: 'Denial of service',
    summary: 'An outsider can make the program hang, crash or run out of memory.',
    help: 'A size, count or depth that a request controls is used with no limit, so one small request costs the server a great deal. Refuse input past a limit before you allocate, loop or recurse on it.',
    cwe: [400, 770],
    severity: 'medium',
    detectedIn: [],
    language: 'go',
    bad: 'body, err := io.ReadAll(r.Body)',
    good: 'body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, 1<<20))',
  },
} satisfies Record<string, RuleHelp>;
