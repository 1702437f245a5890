export type Vector = Float32Array;

export interface Match {
  id: string;
  /** Cosine similarity. */
  score: number;
}

/** The vectors that one branch needs. */
export interface Holding {
  ids: string[];
  /** Milliseconds since 1970. */
  usedAt: number;
}

/**
 * The vectors of one repository under one model. An id is a hash of content, so branches share what they have in
 * common and cannot overwrite each other. It holds no source text and no path. Reads may lag writes.
 */
export interface VectorStore {
  ids(): Promise<string[]>;
  /** Those of the vectors that it has. */
  get(ids: string[]): Promise<Map<string, Vector>>;
  add(vectors: ReadonlyMap<string, Vector>): Promise<void>;
  remove(ids: string[]): Promise<void>;
  /** Best first. */
  nearest(vector: Vector, count: number): Promise<Match[]>;
  /** By branch key, which is hexadecimal. */
  holdings(): Promise<Map<string, Holding>>;
  /** Replaces a branch's holding. One with no ids is deleted. */
  hold(branch: string, holding: Holding): Promise<void>;
}

function cosine(a: Vector, b: Vector): number {
  let [dot, left, right] = [0, 0, 0];
  for (let index = 0; index < a.length; index++) {
    const x = a[index] ?? 0;
    const y = b[index] ?? 0;
    dot += x * y;
    left += x * x;
    right += y * y;
  }
  return dot / (Math.sqrt(left * right) || 1);
}

export function nearestAmong(vectors: ReadonlyMap<string, Vector>, query: Vector, count: number): Match[] {
  return [...vectors]
    .filter(([, vector]) => vector.length === query.length)
    .map(([id, vector]) => ({ id, score: cosine(query, vector) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, count);
}
