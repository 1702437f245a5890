/** A read-only tree of files. It follows no link and never leaves the repository. */
export interface Snapshot {
  /** A commit id, or `worktree` (with uncommitted changes), `index`, `folder` or `empty`. */
  readonly id: string;
  /** Every regular file, sorted. Listed once, then remembered. */
  list(): Promise<readonly string[]>;
  /** Text with no byte order mark and LF line ends; undefined if the file is missing, binary or past the size limit. */
  read(path: string): Promise<string | undefined>;
  /** The stored bytes of a regular file of any kind, for edits that keep line ends and for sandboxes. Never masked. */
  readBytes(path: string): Promise<Uint8Array | undefined>;
  /** Whether the file has the executable bit. */
  isExecutable(path: string): Promise<boolean>;
  /** Sorted paths of the text files that hold any of the fixed strings. Each call reads the whole tree: batch them. */
  search(needles: readonly string[], options?: SearchOptions): Promise<string[]>;
}

export interface SearchOptions {
  wholeWords?: boolean;
  /** Only files whose names end so, such as `.py`. */
  extensions?: readonly string[];
}

/** Hides secrets. Masking keeps line numbers. */
export interface Masker {
  /** Detects the secrets in a text, remembers them and returns the text with them hidden. */
  scan(path: string, text: string): Promise<string>;
  /** Remembers a secret that someone else has found in a text. */
  remember(text: string, span: { start: number; end: number }): void;
  /** Hides the operator's keys and every secret that it remembers. */
  mask(text: string): string;
}

/** What stands in a secret's place. An edit that contains it is refused. */
export const MASK = '[REDACTED]';
