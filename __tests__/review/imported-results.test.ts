import { describe, expect, test } from 'vitest';
import { renderText } from '../../src/report/text.js';
import { replay } from '../../src/review/replay.js';
import { reviewEdits } from '../support/review.js';
import { places } from './run.js';

function result(uri, startLine, text = 'It is wrong.', extra = {}) {
  const physicalLocation = { artifactLocation: { uri }, region: startLine ? { startLine } : undefined };
  return { ruleId: 'R1', level: 'error', message: { text }, locations: [{ physicalLocation }], ...extra };
}

function imported(before, edits, results, { run = {}, name = 'scan.sarif', ...options } = {}) {
  const text = JSON.stringify({ version: '2.1.0', runs: [{ tool: { driver: { name: 'Scanner' } }, results, ...run }] });
  return reviewEdits(before, edits, { imports: [{ name, text }], ...options });
}

describe("another scanner's skip comment", () => {
  const skipped = (line, extra = {}, path = 'a.py') => [
    result(path, line, 'Wrong.', { suppressions: [{ kind: 'inSource' }], ...extra }),
  ];
  const edit = (before, after, ...rest) => imported({ 'a.py': before }, { 'a.py': after }, ...rest);

  test.each([
    ['on its line', 'x = 1\nrun(name)  # nosec\n', 2],
    ['above it', 'x = 1\n# nosemgrep: R1\nrun(name)\n', 3],
  ])('that comes with a fault, %s, lifts no blocker', async (_, after, line) => {
    const record = await edit('x = 1\n', after, skipped(line));
    expect(record.reasons).toEqual(['blocking_finding', 'policy_changed']);
    expect(record.notes).toEqual([expect.stringContaining(`a.py:${line} is new`)]);
  });

  test('is known in a file with no grammar', async () => {
    const record = await imported(
      { 'a.tf': 'a = 1\n' },
      { 'a.tf': 'a = 1\nacl = "public" # checkov:skip=R1\n' },
      skipped(2, {}, 'a.tf'),
    );
    expect(record.reasons).toEqual(['blocking_finding', 'policy_changed']);
  });

  test.each([
    ['a lesser fault', 'x = 1\n', skipped(2, { level: 'warning' }), {}],
    ['a blocker where that is allowed', 'x = 1\n', skipped(2), { allow_new_suppressions: true }],
    ['an old fault', 'x = 1\nrun(name)\n', skipped(2), {}],
  ])('that is new lifts %s, and a person should look', async (_, before, results, config) => {
    const record = await edit(before, 'x = 1\nrun(name)  # nosec\n', results, { config });
    expect(record).toMatchObject({ reasons: ['policy_changed'], dropped: [{ gate: 'suppress' }] });
  });

  test('that is old covers its code when that is only indented', async () => {
    expect((await edit('run(name)  # nosec\n', 'if x:\n    run(name)  # nosec\n', skipped(2))).verdict).toBe('MERGE');
  });

  test('that is old covers no new code, and no new flow', async () => {
    expect((await edit('run("a")  # nosec\n', 'run(name)  # nosec\n', skipped(1))).reasons).toEqual([
      'blocking_finding',
    ]);
    const codeFlows = [{ threadFlows: [{ locations: [{ location: result('b.py', 1).locations[0] }] }] }];
    const record = await imported({ 'a.py': 'run(name)  # nosec\n' }, { 'b.py': 'go(x)\n' }, skipped(1, { codeFlows }));
    expect(record.findings).toMatchObject([{ path: 'a.py', anchor: { path: 'b.py' } }]);
  });

  test('holds in a scan, as does a suppression outside the code', async () => {
    expect((await imported(null, { 'a.py': 'run(name)  # nosec\n' }, skipped(1))).verdict).toBe('MERGE');
    const external = skipped(1, { suppressions: [{ kind: 'external' }] });
    expect(await edit('', 'run(name)\n', external)).toMatchObject({
      verdict: 'MERGE',
      dropped: [{ gate: 'suppress' }],
    });
  });
});

describe('an advisory', () => {
  const each =
    (entry, head = '', tail = '') =>
    (packages) =>
      `${head}${packages.map(([name, version]) => entry(name, version)).join('')}${tail}`;
  const FORMATS = {
    'package-lock.json': each(
      (n, v) =>
        `  "node_modules/${n}": {\n    "version": "${v}",\n    "resolved": "https://example.com/${n}-${v}.tgz",\n    "dependencies": {\n      "parser": "^1.2.0"\n    }\n  },\n`,
      '{\n',
      '}\n',
    ),
    'yarn.lock': each(
      (n, v) => `"${n}@^1.0.0", "${n}@^1.1.0":\r\n  version "${v}"\r\n\r\n`,
      '# yarn lockfile v1\r\n\r\n',
    ),
    'pnpm-lock.yaml': each((n, v) => `  /${n}/${v}:\n    dev: false\n`, 'packages:\n'),
    'poetry.lock': each(
      (n, v) => `[[package]]\nname = "${n}"\nversion = "${v}"\ndescription = "It is a parser for the web"\n\n`,
    ),
    'Pipfile.lock': each(
      (n, v) =>
        `"${n}": {\n"hashes": ["sha256:ab12"],\n"markers": "python_version >= '3.7' and os_name == 'nt'",\n"version": "==${v}"\n},\n`,
      '{\n',
    ),
    'Gemfile.lock': each((n, v) => `    ${n} (${v})\n`, 'GEM\n  specs:\n'),
    'go.mod': each((n, v) => `\t${n} v${v} // indirect\n`, 'module shop\n\ngo 1.22\n\nrequire (\n', ')\n'),
    'go.sum': each((n, v) => `${n} v${v} h1:abc=\n${n} v${v}/go.mod h1:def=\n`),
    'api/pom.xml': each(
      (n, v) =>
        `<dependency>\n<groupId>org.shop</groupId>\n<artifactId>${n}</artifactId>\n<version>${v}</version>\n</dependency>\n`,
      '<project>\n',
    ),
    'requirements/dev.txt': each((n, v) => `${n}==${v}\n`, '# pinned\n'),
  };
  const WORDINGS = [
    (name, version) => `Package '${name}@${version}' is vulnerable to 'CVE-2020-1'.`,
    (name, version) =>
      `Package: ${name}\nInstalled Version: v${version}\nVulnerability CVE-2020-1\nFixed Version: 1.2.4`,
    (name, version) => `A high vulnerability in npm package: ${name}, version ${version} was found at: /a`,
    (name) => `This file introduces a vulnerable ${name} package.`,
  ];
  const OLD = [
    ['kept', '1.2.3'],
    ['raised', '1.1.0'],
  ];
  const NOW = [
    ['kept', '1.2.3'],
    ['parser', '1.2.3'],
    ['raised', '1.2.4'],
  ];

  test.each(Object.entries(FORMATS))(
    'in %s is kept for a package or version that the change adds',
    async (path, write) => {
      for (const [index, wording] of WORDINGS.entries()) {
        const results = NOW.map(([name, version]) => result(path, index % 2, wording(name, version), { ruleId: name }));
        const record = await imported({ [path]: write(OLD) }, { [path]: write(NOW) }, results);
        expect(record.findings.map(({ ruleId }) => ruleId).sort(), wording('a', 'b')).toEqual(['parser', 'raised']);
        expect(record).toMatchObject({ reasons: ['blocking_finding'], notes: [], dropped: [{ gate: 'scope' }] });
        expect(renderText(record)).not.toMatch(/not reviewed|Read 0 of/);
      }
    },
  );

  test('is old when its package only moved, whatever line it names', async () => {
    const [before, after] = ['b==1.0.0\na==2.0.0\nc==3.0.0\n', 'a==2.0.0\nc==3.0.0\nb==1.0.0\n'];
    const record = await imported({ 'requirements.txt': before }, { 'requirements.txt': after }, [
      result('requirements.txt', 3, 'b@1.0.0'),
    ]);
    expect(record.verdict).toBe('MERGE');
  });

  test('finds the module of a Go package, a version in a property, and an indirect package in the lockfile', async () => {
    const mod = FORMATS['go.mod'];
    const go = await imported({ 'go.mod': mod([]) }, { 'go.mod': mod([['example.com/text', '0.3.0']]) }, [
      result('go.mod', 1, 'Your code calls 1 package (example.com/text/language).'),
    ]);
    expect(places(go)).toEqual(['R1 go.mod:6']);

    const pom = (version) => `<project>\n<log.version>${version}</log.version>\n<artifactId>log-core</artifactId>\n`;
    const maven = await imported({ 'pom.xml': pom('2.17.0') }, { 'pom.xml': pom('2.14.1') }, [
      result('pom.xml', 1, 'org.shop:log-core@2.14.1'),
    ]);
    expect(places(maven)).toEqual(['R1 pom.xml:2']);

    const lock = FORMATS['yarn.lock'];
    const npm = await imported(
      { 'package.json': '{}\n', 'yarn.lock': lock([]) },
      { 'yarn.lock': lock([['@shop/deep', '1.2.3']]) },
      [result('package.json', 1, 'pkg:npm/%40shop/deep@1.2.3')],
    );
    expect(places(npm)).toEqual(['R1 yarn.lock:4']);
  });

  test('is kept in a lockfile past the size limit, and in a scan', async () => {
    const lock = FORMATS['Gemfile.lock'];
    const results = [result('Gemfile.lock', 1, 'parser@1.2.3')];
    const padding = `${' '.repeat(1000)}\n`.repeat(2200);
    expect(
      places(await imported({ 'Gemfile.lock': lock(OLD) + padding }, { 'Gemfile.lock': lock(NOW) + padding }, results)),
    ).toEqual(['R1 Gemfile.lock:4']);
    expect(places(await imported(null, { 'Gemfile.lock': lock(NOW) }, results))).toEqual(['R1 Gemfile.lock:1']);
  });

  test('that names no package of a changed file is counted', async () => {
    const mod = FORMATS['go.mod'];
    const record = await imported({ 'go.mod': mod(OLD) }, { 'go.mod': mod(NOW) }, [result('go.mod', 1)]);
    expect(record.notes).toEqual([expect.stringContaining('1 of 1 results')]);
  });
});

describe('a scanner that ran in a subfolder', () => {
  const FILES = {
    'main.py': 'a\n',
    'api/main.py': 'b\nc\n',
    'api/db/query.py': 'd\n',
    'web/index.js': 'e\n',
    'docs/index.js': 'f\n',
  };
  const withSnippet = (one, text) => {
    one.locations[0].physicalLocation.region.snippet = { text };
    return one;
  };

  test.each([
    ['the only file that fits', [result('./db/query.py', 1)], {}, ['api/db/query.py:1']],
    ['a path with a leading slash or backslashes', [result('/db\\query.py', 1)], {}, ['api/db/query.py:1']],
    ['its other results', [result('main.py', 1), result('db/query.py', 1)], {}, ['api/db/query.py:1', 'api/main.py:1']],
    ['the line', [result('main.py', 2)], {}, ['api/main.py:2']],
    ['the snippet', [withSnippet(result('index.js', 1), 'e')], {}, ['web/index.js:1']],
    [
      'its base',
      [result('main.py', 1)],
      { run: { originalUriBaseIds: { ROOT: { uri: 'file:///ci/shop/api/' } } } },
      ['api/main.py:1'],
    ],
    ['where its file lies', [result('index.js', 1)], { name: 'web/scan.sarif' }, ['web/index.js:1']],
    ['nothing, if the top fits as well', [result('main.py', 1)], {}, ['main.py:1']],
  ])('is matched by %s', async (_, results, options, expected) => {
    const record = await imported({}, FILES, results, options);
    expect(places(record)).toEqual(expected.map((place) => `R1 ${place}`));
    expect(record.notes).toEqual([]);
  });

  test('gets a warning that counts the results which fit no file, or several', async () => {
    const warnings = [];
    const log = { warn: (text) => warnings.push(text), progress() {}, debug() {} };
    const record = await imported({}, FILES, [result('index.js', 1), result('gone.py', 1), result('main.py', 1)], {
      log,
    });
    expect(warnings).toEqual([expect.stringContaining('scan.sarif: 2 of 3 results')]);
    expect(record.notes).toEqual(warnings);
  });
});

test('a flow from a changed file to an untouched one is kept by some shard', async () => {
  const codeFlows = [{ threadFlows: [{ locations: [{ location: result('view.py', 1).locations[0] }] }] }];
  const shards = [1, 2, 3, 4, 5].map((index) =>
    imported({ 'sink.py': 'a\n' }, { 'view.py': 'b\n' }, [result('sink.py', 1, 'Wrong.', { codeFlows })], {
      shard: { index, count: 5 },
    }),
  );
  expect(places(replay(await Promise.all(shards)))).toEqual(['R1 sink.py:1']);
});
