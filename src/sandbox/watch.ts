import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { SandboxLimit } from '../core/sandbox.js';
import { CAPS } from './caps.js';

function readStatus(file: string): string {
  try {
    return readFileSync(file, 'latin1');
  } catch {
    return ''; // The process has just ended.
  }
}

function field(status: string, name: string): number {
  return Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(status)?.[1] ?? 0);
}

/**
 * The cap that a sandbox's processes exceed together, which resource limits cannot see: they bind each process alone.
 * `pid` is the sandbox's first process, and `landmark` a path that exists only inside.
 */
export function exceededCap(pid: number, landmark: string): SandboxLimit | null {
  const inside = `/proc/${pid}/root`;
  // Until bubblewrap has changed root, this is still the host's process table.
  if (!existsSync(`${inside}${landmark}`)) return null;
  let processes: string[];
  try {
    processes = readdirSync(`${inside}/proc`).filter((name) => /^\d+$/.test(name));
  } catch {
    return null; // The sandbox has just ended.
  }
  let [threads, kibibytes] = [0, 0];
  for (const id of processes) {
    const status = readStatus(`${inside}/proc/${id}/status`);
    threads += field(status, 'Threads');
    kibibytes += field(status, 'RssAnon') + field(status, 'RssShmem');
    if (threads > CAPS.processes) return 'processes';
  }
  return kibibytes * 1024 > CAPS.memoryBytes ? 'memory' : null;
}
