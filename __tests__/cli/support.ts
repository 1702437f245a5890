import { execFile, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { DIST } from '../support/bundle.js';
import { runCommand } from '../support/command.js';
import { createRepo, tempFolder } from '../support/repo.js';

export const ROOT = path.resolve(import.meta.dirname, '../..');
export const IS_WINDOWS = process.platform === 'win32';
export const read = (...parts) => readFileSync(path.join(...parts), 'utf8');

export const APP = 'import subprocess\nfrom flask import request\n\n';
/** After `APP`, its fault is on line 6. */
export const PING = `def ping():
    host = request.args["host"]
    return subprocess.check_output("ping -c 1 " + host, shell=True)
`;
export const SAFE_PING = PING.replace('"ping -c 1 " + host, shell=True', '["ping", "-c", "1", "--", host]');
/** A finding that does not block, on line 4, with a fix from the rules. */
export const CLIENT = 'import requests\n\ndef get(url):\n    return requests.get(url, verify=False)\n';

/** A repository whose branch `topic` adds a command injection to `main`. */
export function faultyBranch(files = {}) {
  const repo = createRepo({ 'app.py': APP, ...files });
  repo.git('switch', '-qc', 'topic');
  repo.commit({ 'app.py': APP + PING });
  return repo;
}

/** Runs the command in one folder, with a home that lasts from run to run. */
export function userIn(cwd, sharedEnv = {}, { bundled = false } = {}) {
  const home = tempFolder();
  const run = (args, env = {}) =>
    runCommand(args, { cwd, bundled, env: { HOME: home, USERPROFILE: home, ...sharedEnv, ...env } });
  return {
    home,
    run,
    configFile: path.join(home, '.config', 'sentinel', 'config.yml'),
    historyFolder: path.join(home, '.local', 'state', 'sentinel', 'history'),
    async json(args, env = {}) {
      const { stdout, stderr } = await run([...args, '--format', 'json'], env);
      if (stdout === '') throw new Error(stderr);
      return JSON.parse(stdout);
    },
  };
}

export const placesOf = (findings) => findings.map(({ ruleId, path, startLine }) => `${ruleId} ${path}:${startLine}`);

/** Runs any program without blocking. Resolves to its exit code and both of its streams. */
export function runProgram(program, args, options) {
  return new Promise((resolve) =>
    execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, output: stdout + stderr }),
    ),
  );
}

export function needs(context, program) {
  if (spawnSync(program, ['--version']).status !== 0) context.skip(`${program} is not installed`);
}

/** This project as others install it: a git repository with its packaging files and the bundle under test. */
export function publishedRepo() {
  const repo = createRepo();
  const { files } = JSON.parse(read(ROOT, 'package.json'));
  for (const name of ['package.json', 'package-lock.json', '.npmrc', '.pre-commit-hooks.yaml', ...files]) {
    const source = name === 'dist' ? DIST : path.join(ROOT, name);
    if (existsSync(source)) cpSync(source, path.join(repo.root, name), { recursive: true });
  }
  return { root: repo.root, rev: repo.commit() };
}

/** With an empty cache, npm then fails if it needs anything from a registry. */
export const OFFLINE_NPM = { npm_config_offline: 'true', npm_config_update_notifier: 'false' };
