// Runs before each test file. The files of a worker share its process, so each must leave that as it found it.
import { afterAll, expect, vi } from 'vitest';
import { cleanUp } from './cleanup.js';

const [folder, variables] = [process.cwd(), { ...process.env }];

afterAll(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  await cleanUp();
  const changed = Object.keys({ ...variables, ...process.env }).filter((name) => process.env[name] !== variables[name]);
  expect({ folder: process.cwd(), changed }, 'what this file left behind').toEqual({ folder, changed: [] });
});
