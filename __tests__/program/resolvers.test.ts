import { describe, expect, it } from 'vitest';
import { languageOf } from '../../src/languages/registry.js';
import { programWith } from './support.js';

const json = (value) => JSON.stringify(value, null, 2);
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));

function resolving(files, cases) {
  it.each(cases)('%s imports %s', async (from, specifier, expected) => {
    const resolver = await programWith(files).resolver(languageOf(from));
    expect(resolver.resolve(from, specifier)).toEqual([expected].flat());
  });
}

/** The word search must let through every file that the resolver links. */
function findingImporters(files, cases, importOf) {
  it.each(cases.filter(([, , expected]) => expected.length > 0))(
    'finds %s as an importer of %s',
    async (from, specifier, expected) => {
      const program = programWith({ ...files, [from]: importOf(specifier) });
      expect(await program.importers([expected].flat()[0])).toContain(from);
    },
  );
}

describe('a JavaScript monorepo', () => {
  const files = {
    'package.json': json({ workspaces: ['apps/*', 'packages/*', '!packages/sample'] }),
    'tsconfig.base.json': `\uFEFF{\r\n  // don't edit\r\n  "compilerOptions": {\r\n    "baseUrl": ".",\r\n    "paths": { "@shop/*": ["libs/*/src"], "@shop/money/*": ["libs/cash/*"], "db": ["libs/store/client.ts"], }, /* end */\r\n  },\r\n}\r\n`,
    'apps/api/tsconfig.json': json({ extends: '../../tsconfig.base' }),
    'apps/api/package.json': json({
      name: 'api',
      imports: { '#lib/*': './src/lib/*.js', '#env': { node: './dist/settings.js' } },
      dependencies: { express: '^5', '@acme/ui': '*', tools: 'file:../../scripts/kit' },
    }),
    'apps/web/tsconfig.json': json({ extends: ['@tsconfig/strictest', '@acme/config/next.json'] }),
    'apps/site/tsconfig.json': json({ references: [{ path: './config/app.json' }] }),
    'apps/site/config/app.json': json({ compilerOptions: { paths: { 'site/*': ['../code/*'] } } }),
    'apps/old/jsconfig.json': json({ compilerOptions: { baseUrl: 'src' } }),
    'apps/loop/tsconfig.json': json({ extends: './tsconfig.json' }),
    'apps/broken/tsconfig.json': '{ "extends": ',
    'packages/config/package.json': json({ name: '@acme/config' }),
    'packages/config/next.json': json({ compilerOptions: { paths: { '~app/*': ['${configDir}/app/*'] } } }),
    'packages/ui/package.json': json({
      name: '@acme/ui',
      exports: { '.': { types: './dist/main.d.ts', import: './dist/main.js' }, './icons/*': './dist/svg/*.js' },
    }),
    'packages/log/package.json': json({ name: 'log', main: 'lib/logger.js' }),
    'packages/sample/package.json': json({ name: 'express' }),
    'scripts/kit/package.json': json({ name: 'kit', main: 'start.js' }),
    ...empty('libs/cart/src/index.ts', 'libs/cash/round.ts', 'libs/store/client.ts', 'packages/sample/index.js'),
    ...empty('packages/ui/src/main.tsx', 'packages/ui/src/svg/star.tsx', 'packages/log/lib/logger.js'),
    ...empty('apps/api/src/lib/sql.ts', 'apps/api/src/settings.ts', 'apps/api/src/index.ts', 'scripts/kit/start.js'),
    ...empty('apps/api/src/user.service.ts', 'apps/api/src/both.js', 'apps/api/src/both.ts', 'apps/api/src/Card.vue'),
    ...empty('apps/web/app/auth.ts', 'apps/site/code/page.ts', 'apps/old/src/util/text.js', 'apps/vite/src/api.js'),
  };
  const API = 'apps/api/src/routes/a.ts';
  const cases = [
    [API, '../user.service', 'apps/api/src/user.service.ts'],
    [API, '../user.service.js', 'apps/api/src/user.service.ts'],
    [API, '..', 'apps/api/src/index.ts'],
    [API, '../both.js', 'apps/api/src/both.ts'],
    ['apps/api/src/b.js', './both', 'apps/api/src/both.js'],
    [API, '../Card.vue', 'apps/api/src/Card.vue'],
    [API, '@shop/cart', 'libs/cart/src/index.ts'],
    [API, '@shop/money/round', 'libs/cash/round.ts'],
    [API, 'db', 'libs/store/client.ts'],
    [API, '#lib/sql', 'apps/api/src/lib/sql.ts'],
    [API, '#env', 'apps/api/src/settings.ts'],
    [API, '@acme/ui', 'packages/ui/src/main.tsx'],
    [API, '@acme/ui/icons/star', 'packages/ui/src/svg/star.tsx'],
    [API, 'log', 'packages/log/lib/logger.js'],
    [API, 'tools', 'scripts/kit/start.js'],
    [API, 'express', []],
    [API, 'node:fs', []],
    [API, '../../../../../outside', []],
    ['apps/web/page.tsx', '~app/auth', 'apps/web/app/auth.ts'],
    ['apps/site/main.ts', 'site/page', 'apps/site/code/page.ts'],
    ['apps/old/src/a.js', 'util/text', 'apps/old/src/util/text.js'],
    ['apps/vite/src/views/a.js', '@/api', 'apps/vite/src/api.js'],
    ['apps/loop/a.ts', 'db', 'libs/store/client.ts'],
    ['apps/broken/a.ts', 'db', 'libs/store/client.ts'],
  ];
  resolving(files, cases);
  findingImporters(files, cases, (specifier) => `import { a } from '${specifier}';\n`);
});

describe.each([
  ['pnpm', { 'pnpm-workspace.yaml': "\uFEFFpackages:\r\n  # ours\r\n  - 'libs/**'\r\n" }],
  ['Yarn', { 'package.json': json({ workspaces: { packages: ['./libs/*/*'] } }) }],
])('a %s workspace', (_, root) => {
  const files = {
    ...root,
    'app/package.json': json({ dependencies: { money: '^1.0.0' } }),
    'libs/core/money/package.json': json({ name: 'money', exports: './build/index.mjs' }),
    'libs/core/money/src/index.ts': '',
  };
  resolving(files, [['app/a.ts', 'money', 'libs/core/money/src/index.ts']]);
});

describe('Go modules', () => {
  const files = {
    'go.mod':
      '\uFEFF// the shop\r\nmodule "example.com/shop" // root\r\n\r\nreplace (\r\n\tother.org/lib v1.0.0 => ./forks/lib\r\n\tfar.org/x => far.org/y v1.2.0\r\n)\r\n',
    'tools/go.mod': 'module example.com/shop/tools/v2\n',
    'forks/lib/go.mod': 'module example.com/fork\n',
    'work/go.work': 'go 1.22\n\nuse (\n\t./app\n\t./new/auth\n)\n',
    'work/app/go.mod': 'module example.com/app\n',
    'work/app/auth/go.mod': 'module example.com/auth\n',
    'work/new/auth/go.mod': 'module example.com/auth\n',
    ...Object.fromEntries(
      [
        'cart/cart.go',
        'cart/cart_test.go',
        'cart/tax.go',
        'tools/gen/gen.go',
        'forks/lib/sql/sql.go',
        'errors/e.go',
        'work/app/auth/a.go',
        'work/new/auth/a.go',
      ].map((path) => [path, 'package p\n']),
    ),
  };
  const cases = [
    ['main.go', 'example.com/shop/cart', ['cart/cart.go', 'cart/tax.go']],
    ['main.go', 'example.com/shop/tools/v2/gen', 'tools/gen/gen.go'],
    ['main.go', 'other.org/lib/sql', 'forks/lib/sql/sql.go'],
    ['work/app/main.go', 'example.com/auth', 'work/new/auth/a.go'],
    ['main.go', 'errors', []],
    ['main.go', 'github.com/pkg/errors', []],
    ['main.go', 'example.com/shopping/cart', []],
  ];
  resolving(files, cases);
  findingImporters(files, cases, (specifier) => `package main\n\nimport "${specifier}"\n`);
});

describe('Python projects', () => {
  const files = empty(
    ...['api/pyproject.toml', 'api/src/shop/__init__.py', 'api/src/shop/json.py', 'api/src/shop/cart/__init__.py'],
    ...['jobs/src/shop/__init__.py', 'plugins/src/acme/pay/card.py', 'scripts/helper.py', 'web/app/util/redis.py'],
  );
  const cases = [
    ['api/tests/test_a.py', 'shop', 'api/src/shop/__init__.py'],
    ['jobs/run.py', 'shop', 'jobs/src/shop/__init__.py'],
    ['api/src/shop/a.py', 'shop.cart', 'api/src/shop/cart/__init__.py'],
    ['api/src/shop/cart/a.py', '..json', 'api/src/shop/json.py'],
    ['api/src/shop/cart/a.py', '..', 'api/src/shop/__init__.py'],
    ['api/src/shop/a.py', 'acme.pay.card', 'plugins/src/acme/pay/card.py'],
    ['scripts/run.py', 'helper', 'scripts/helper.py'],
    ['api/src/shop/a.py', 'json', []],
    ['web/app/main.py', 'redis', []],
  ];
  resolving(files, cases);
  findingImporters(files, cases, (specifier) => `from ${specifier} import a\n`);

  it('reaches a module through a namespace package', async () => {
    const program = programWith({
      'src/acme/pay/card.py': 'def charge(): pass\n',
      'a.py': 'import acme.pay\n\nacme.pay.card.charge()\n',
    });
    expect(await program.definitions('a.py', { name: 'charge', line: 3 })).toMatchObject([
      { path: 'src/acme/pay/card.py' },
    ]);
  });
});

describe('Java source sets', () => {
  const at = (root, name = 'com/shop/Cart') => `${root}/java/${name}.java`;
  const roots = ['a/src/main', 'a/src/test', 'b/src/main', 'c/src/test'];
  const files = {
    ...Object.fromEntries(roots.map((root) => [at(root), 'package com.shop;\npublic class Cart {}\n'])),
    [at('a/src/main', 'org/com/shop/Cart')]: 'package org.com.shop;\npublic class Cart {}\n',
  };
  const user = (root) => at(root, 'web/Page');
  const cases = [
    [user('a/src/main'), 'com.shop.Cart', at('a/src/main')],
    [user('a/src/test'), 'com.shop.Cart', at('a/src/test')],
    [user('b/src/test'), 'com.shop.Cart.Line', at('b/src/main')],
    [user('c/src/main'), 'com.shop.Cart', at('a/src/main')],
    [user('a/src/main'), 'shop.Cart', []],
  ];
  resolving(files, cases);
  findingImporters(files, cases, (specifier) => `package web;\nimport ${specifier};\nclass Page {}\n`);

  it('takes for importers the files of its package that name it', async () => {
    const program = programWith({
      [at('src/main')]: 'package com.shop;\npublic class Cart {}\n',
      [at('src/test', 'com/shop/Checks')]: 'package com.shop;\nclass Checks { Cart cart; }\n',
      [at('src/test', 'com/shop/Others')]: 'package com.shop;\nclass Others { /* no Cart */ }\n',
    });
    expect(await program.importers(at('src/main'))).toEqual([at('src/test', 'com/shop/Checks')]);
  });
});
