import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { sha256 } from '../../core/digest.js';
import { type Holding, nearestAmong, type Vector, type VectorStore } from './store.js';

const SEGMENT = '.vectors.json';
const HOLDING = '.branch.json';

const segmentSchema = z.object({ version: z.literal(1), vectors: z.record(z.string(), z.string()) });
const holdingSchema = z.object({ version: z.literal(1), ids: z.array(z.string()), usedAt: z.number() });

function encode(vector: Vector): string {
  return Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength).toString('base64');
}

function decode(text: string): Vector {
  const bytes = Uint8Array.from(Buffer.from(text, 'base64'));
  return new Float32Array(bytes.buffer, 0, bytes.length >>> 2);
}

/**
 * A folder of segments, each a batch of vectors that is never edited in place, so runs may share it. A damaged file
 * counts as absent. With no folder, the vectors last for this run.
 */
export class LocalStore implements VectorStore {
  private readonly segments = new Map<string, string[]>();
  private readonly vectors = new Map<string, Vector>();
  private loading: Promise<void> | undefined;

  constructor(private readonly folder: string | null) {}

  async ids(): Promise<string[]> {
    await this.load();
    return [...this.vectors.keys()];
  }

  async get(ids: string[]): Promise<Map<string, Vector>> {
    await this.load();
    const wanted = new Set(ids);
    return new Map([...this.vectors].filter(([id]) => wanted.has(id)));
  }

  async add(vectors: ReadonlyMap<string, Vector>): Promise<void> {
    await this.load();
    if (vectors.size === 0) return;
    const ids = [...vectors.keys()];
    const name = sha256(ids.join(), 24) + SEGMENT;
    await this.write(name, { vectors: Object.fromEntries([...vectors].map(([id, vector]) => [id, encode(vector)])) });
    this.segments.set(name, ids);
    for (const [id, vector] of vectors) this.vectors.set(id, vector);
  }

  async remove(ids: string[]): Promise<void> {
    await this.load();
    for (const id of ids) this.vectors.delete(id);
    for (const [name, held] of [...this.segments]) {
      if (held.every((id) => this.vectors.has(id))) continue;
      await this.add(await this.get(held));
      await this.delete(name);
      this.segments.delete(name);
    }
  }

  async nearest(vector: Vector, count: number): ReturnType<VectorStore['nearest']> {
    await this.load();
    return nearestAmong(this.vectors, vector, count);
  }

  async holdings(): Promise<Map<string, Holding>> {
    const holdings = new Map<string, Holding>();
    for await (const [name, { ids, usedAt }] of this.readAll(HOLDING, holdingSchema)) {
      holdings.set(name.slice(0, -HOLDING.length), { ids, usedAt });
    }
    return holdings;
  }

  hold(branch: string, holding: Holding): Promise<void> {
    return holding.ids.length > 0 ? this.write(branch + HOLDING, holding) : this.delete(branch + HOLDING);
  }

  private load(): Promise<void> {
    this.loading ??= (async () => {
      for await (const [name, { vectors }] of this.readAll(SEGMENT, segmentSchema)) {
        this.segments.set(name, Object.keys(vectors));
        for (const [id, text] of Object.entries(vectors)) this.vectors.set(id, decode(text));
      }
    })();
    return this.loading;
  }

  private async *readAll<Value>(suffix: string, schema: z.ZodType<Value>): AsyncGenerator<[string, Value]> {
    const { folder } = this;
    if (folder === null) return;
    await mkdir(folder, { recursive: true, mode: 0o700 });
    for (const name of (await readdir(folder)).filter((each) => each.endsWith(suffix)).sort()) {
      const value = await readFile(path.join(folder, name), 'utf8')
        .then((text) => schema.parse(JSON.parse(text)))
        .catch(() => undefined);
      if (value) yield [name, value];
    }
  }

  private async write(name: string, value: object): Promise<void> {
    if (this.folder === null) return;
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    await writeFileAtomic(path.join(this.folder, name), JSON.stringify({ version: 1, ...value }), { fsync: false });
  }

  private async delete(name: string): Promise<void> {
    if (this.folder !== null) await rm(path.join(this.folder, name), { force: true });
  }
}
