import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setUpBubblewrap } from '../../src/sandbox/bubblewrap.js';
import { tempFolder } from './repo.js';

const HOME = '/home/user';
const TEMPLATES = ['base', 'code-interpreter-v1', 'sentinel'];
const MAX_LIFETIME_SECONDS = 3600;
const END_OF_STREAM = 2;

function send(response, status, body = undefined) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(body && JSON.stringify(body));
}

const refuse = (response, code, message) => send(response, code, { code, message });

function frame(message, flag = 0) {
  const body = Buffer.from(JSON.stringify(message));
  const head = Buffer.alloc(5, flag);
  head.writeUInt32BE(body.length, 1);
  return Buffer.concat([head, body]);
}

async function writeFiles(sandbox, request, body, response) {
  const form = await new Response(body, { headers: { 'content-type': request.headers['content-type'] } }).formData();
  const named = new URL(request.url, 'http://host').searchParams.get('path');
  const written = [];
  for (const file of form.getAll('file')) {
    const target = path.posix.resolve(HOME, named ?? file.name);
    if (!target.startsWith(`${HOME}/`)) return refuse(response, 403, 'permission denied');
    const onHost = path.join(sandbox.home, target.slice(HOME.length));
    mkdirSync(path.dirname(onHost), { recursive: true });
    writeFileSync(onHost, Buffer.from(await file.arrayBuffer()));
    // Commands may run as another user than this server.
    for (let entry = onHost; entry !== sandbox.home; entry = path.dirname(entry)) chmodSync(entry, 0o777);
    sandbox.uploads.push(target);
    written.push({ name: path.posix.basename(target), path: target, type: 'file' });
  }
  send(response, 200, written);
}

/** E2B's stock templates have no Go. */
function hideGo({ options }) {
  const root = options.templateID !== 'sentinel' && spawnSync('go', ['env', 'GOROOT']).stdout?.toString().trim();
  return root ? [...new Set([root, '/usr/local/go'])].filter(existsSync).flatMap((folder) => ['--tmpfs', folder]) : [];
}

/** As with a template that has Go's standard library built already. */
function warmCache(buildCache) {
  if (!buildCache) return [];
  const folder = path.join(buildCache, 'shared');
  mkdirSync(folder, { recursive: true });
  chmodSync(folder, 0o777);
  return ['--bind', folder, `${HOME}/sentinel/kept/cache`];
}

function startProcess(bubblewrap, sandbox, body, response) {
  const { cmd, args } = JSON.parse(body.subarray(5).toString()).process;
  const mounts = ['--dir', HOME, '--bind', sandbox.home, HOME, '--setenv', 'HOME', HOME, ...hideGo(sandbox)];
  mounts.push(...warmCache(sandbox.buildCache));
  const child = spawn(bubblewrap.program, bubblewrap.args(mounts, [cmd, ...args], sandbox.online), { env: {} });
  sandbox.running.add(child);
  sandbox.commands.push({ online: sandbox.online });
  response.writeHead(200, { 'content-type': 'application/connect+json' });
  response.write(frame({ event: { start: { pid: child.pid } } }));
  child.stdin.end();
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (chunk) =>
      response.write(frame({ event: { data: { [stream]: chunk.toString('base64') } } })),
    );
  }
  child.on('close', (code) => {
    sandbox.running.delete(child);
    response.write(frame({ event: { end: { exitCode: code ?? -1, exited: code !== null } } }));
    response.end(frame({}, END_OF_STREAM));
  });
}

/**
 * A loopback stand-in for E2B: its REST API and its in-sandbox daemon. Commands run in bubblewrap.
 * `fail(request)` may return a status to answer with. Each of `sandboxes` records what was asked of it.
 */
export async function startE2bServer({ fail = () => undefined, buildCache = undefined } = {}) {
  const bubblewrap = await setUpBubblewrap(process.env.PATH);
  const apiKey = `e2b_${randomUUID().replaceAll('-', '').padEnd(40, '0')}`;
  const sandboxes = [];

  function create(options, response) {
    if (!TEMPLATES.includes(options.templateID))
      return refuse(response, 404, `template '${options.templateID}' not found`);
    if (options.timeout > MAX_LIFETIME_SECONDS) return refuse(response, 400, 'Timeout cannot be greater than 1 hours');
    const home = path.join(tempFolder(), 'home');
    mkdirSync(home);
    chmodSync(home, 0o777);
    if (buildCache) mkdirSync(path.join(home, 'sentinel/kept/cache'), { recursive: true });
    const [id, token] = [`sandbox${sandboxes.length}`, randomUUID()];
    const online = options.allow_internet_access !== false;
    sandboxes.push({
      id,
      token,
      options,
      home,
      buildCache,
      online,
      killed: false,
      uploads: [],
      commands: [],
      running: new Set(),
    });
    send(response, 201, {
      sandboxID: id,
      templateID: options.templateID,
      envdVersion: '0.5.0',
      envdAccessToken: token,
    });
  }

  function kill(sandbox) {
    sandbox.killed = true;
    for (const child of sandbox.running) child.kill('SIGKILL');
    spawnSync('chmod', ['-R', 'u+rwX', sandbox.home]);
  }

  function control(request, body, response) {
    if (request.headers['x-api-key'] !== apiKey) return refuse(response, 401, 'Invalid API key');
    if (request.method === 'POST' && request.url === '/v2/sandboxes') return create(JSON.parse(body), response);
    const [, id, part = ''] = /^\/sandboxes\/(\w+)(\/network)?$/.exec(request.url) ?? [];
    const sandbox = sandboxes.find((one) => one.id === id && !one.killed);
    if (sandbox && request.method === 'DELETE' && !part) kill(sandbox);
    else if (sandbox && request.method === 'PUT' && part)
      sandbox.online = JSON.parse(body).allow_internet_access !== false;
    else return refuse(response, 404, 'not found');
    send(response, 204);
  }

  const server = createServer(async (request, response) => {
    const body = await buffer(request).catch(() => undefined);
    if (!body) return;
    const status = fail(request);
    if (status) return refuse(response, status, 'scripted failure');
    if (request.url.includes('/sandboxes')) return control(request, body, response);
    const sandbox = sandboxes.find((one) => one.token === request.headers['x-access-token']);
    if (!sandbox) return refuse(response, 401, 'unauthorized access');
    if (sandbox.killed) return refuse(response, 502, 'The sandbox was not found');
    if (request.url.startsWith('/files')) return writeFiles(sandbox, request, body, response);
    if (request.url === '/process.Process/Start') return startProcess(bubblewrap, sandbox, body, response);
    if (request.url === '/health') return send(response, 204);
    refuse(response, 404, 'not found');
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    sandboxes,
    env: { E2B_API_KEY: apiKey, E2B_API_URL: url, E2B_SANDBOX_URL: url },
    async close() {
      for (const sandbox of sandboxes) for (const child of sandbox.running) child.kill('SIGKILL');
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
