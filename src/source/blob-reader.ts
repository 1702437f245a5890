import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { SourceError } from '../core/errors.js';
import { MAX_STORED_BYTES } from '../core/limits.js';
import { spawnGit } from './git.js';

interface StoredObject {
  id: string;
  /** Undefined if it is too large. */
  bytes: Buffer | undefined;
}

interface Waiter {
  resolve(found: StoredObject | undefined): void;
  reject(error: Error): void;
}

export interface Commit {
  id: string;
  parents: string[];
}

const FOUND = /^([0-9a-f]{40,64}) \w+ (\d+)$/;

/** Reads objects through one long-lived `git cat-file`, since a process per file costs more than the review. */
export class BlobReader {
  readonly #root: string;
  readonly #waiting: Waiter[] = [];
  readonly #unsent: string[] = [];
  #child: ChildProcessWithoutNullStreams | undefined;
  #header = '';
  /** `left` counts the newline that ends each object. An oversized one has no `parts`: it is read and let go. */
  #body: { id: string; left: number; parts: Buffer[] | undefined } | undefined;

  constructor(root: string) {
    this.#root = root;
  }

  async read(objectId: string): Promise<Uint8Array | undefined> {
    const found = await this.#ask(objectId);
    if (!found) throw new SourceError(`git has no object ${objectId}`);
    return found.bytes;
  }

  /** The commit that a ref names, if any. The ref is never read as an option. */
  async commit(ref: string): Promise<Commit | undefined> {
    // Git ends at some refs that it cannot make sense of, such as the upstream of a branch that has none.
    const found = /[\n\0]/.test(ref) ? undefined : await this.#ask(`${ref}^{commit}`).catch(() => undefined);
    const [headers = ''] = found?.bytes?.toString('latin1').split('\n\n', 1) ?? [];
    const parents = headers.split('\n').flatMap((line) => (line.startsWith('parent ') ? line.split(' ').slice(1) : []));
    return found && { id: found.id, parents };
  }

  /** All that is asked in one turn goes to git in one write. */
  #ask(name: string): Promise<StoredObject | undefined> {
    const child = this.#child ?? this.#start();
    if (this.#unsent.push(`${name}\n`) === 1)
      process.nextTick(() => child.stdin.write(this.#unsent.splice(0).join('')));
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  close(): void {
    this.#child?.stdin.end();
  }

  #start(): ChildProcessWithoutNullStreams {
    const child = spawnGit(this.#root, ['cat-file', '--batch']);
    let complaint = '';
    const fail = (): void => {
      this.#child = this.#body = undefined;
      this.#header = '';
      const error = new SourceError(`git could not read a file: ${complaint.trim() || 'it ended early'}`);
      for (const waiter of this.#waiting.splice(0)) waiter.reject(error);
    };
    child.stderr.on('data', (chunk: Buffer) => {
      complaint = chunk.toString();
    });
    child.stdout.on('data', (chunk: Buffer) => {
      for (let rest = chunk; rest.length > 0; ) rest = rest.subarray(this.#take(rest));
    });
    this.#child = child.on('error', fail).on('close', fail);
    return child;
  }

  /** Consumes the start of a chunk, and returns how many bytes that was. */
  #take(chunk: Buffer): number {
    const body = this.#body;
    if (!body) return this.#takeHeader(chunk);
    const part = chunk.subarray(0, body.left);
    body.parts?.push(part);
    body.left -= part.length;
    if (body.left === 0) {
      this.#body = undefined;
      const bytes = body.parts && Buffer.concat(body.parts).subarray(0, -1);
      this.#waiting.shift()?.resolve({ id: body.id, bytes });
    }
    return part.length;
  }

  #takeHeader(chunk: Buffer): number {
    const end = chunk.indexOf('\n');
    this.#header += chunk.toString('latin1', 0, end < 0 ? chunk.length : end);
    if (end < 0) return chunk.length;
    const [, id, size] = FOUND.exec(this.#header) ?? [];
    this.#header = '';
    if (id === undefined) this.#waiting.shift()?.resolve(undefined);
    else this.#body = { id, left: Number(size) + 1, parts: Number(size) <= MAX_STORED_BYTES ? [] : undefined };
    return end + 1;
  }
}
