import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { SourceError } from '../core/errors.js';
import { MAX_STORED_BYTES } from '../core/limits.js';
import { spawnGit } from './git.js';

interface Waiter {
  resolve(bytes: Uint8Array | undefined): void;
  reject(error: Error): void;
}

/** Reads blobs through one long-lived `git cat-file`, since a process per file costs more than the review. */
export class BlobReader {
  readonly #root: string;
  readonly #waiting: Waiter[] = [];
  #child: ChildProcessWithoutNullStreams | undefined;
  #header = '';
  /** `left` counts the newline that ends each blob. An oversized blob has no `parts`: it is read and let go. */
  #body: { left: number; parts: Buffer[] | undefined } | undefined;

  constructor(root: string) {
    this.#root = root;
  }

  read(objectId: string): Promise<Uint8Array | undefined> {
    const child = this.#child ?? this.#start();
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      child.stdin.write(`${objectId}\n`);
    });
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
      this.#waiting.shift()?.resolve(body.parts && Buffer.concat(body.parts).subarray(0, -1));
    }
    return part.length;
  }

  #takeHeader(chunk: Buffer): number {
    const end = chunk.indexOf('\n');
    this.#header += chunk.toString('latin1', 0, end < 0 ? chunk.length : end);
    if (end < 0) return chunk.length;
    const [objectId, , size] = this.#header.split(' ');
    this.#header = '';
    if (size === undefined) this.#waiting.shift()?.reject(new SourceError(`git has no object ${objectId}`));
    else this.#body = { left: Number(size) + 1, parts: Number(size) <= MAX_STORED_BYTES ? [] : undefined };
    return end + 1;
  }
}
