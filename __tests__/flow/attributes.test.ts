import { expect, test } from 'vitest';
import { diff, places } from '../rules/support.js';

const app = (stored, command) => ({
  'app.ts': `import { exec } from 'node:child_process';
import { Hono } from 'hono';
const app = new Hono();
app.use(async (c, next) => {
  c.set('host', ${stored});
  await next();
});

app.get('/ping', (c) => {
  exec(${command});
});
`,
});
const [INPUT, PING] = ["c.req.query('host')", "'ping ' + c.get('host')"];

test.each([
  ['the handler starts to use', app(INPUT, "'uptime'")],
  ['the middleware starts to store', app("'localhost'", PING)],
])('a change is blamed when %s input that is kept with the request', async (_, before) => {
  expect(places(await diff(before, app(INPUT, PING)))).toEqual(['app.ts:10 command-injection']);
});
