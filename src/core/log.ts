/** Messages may hold repository or model text: the implementation makes them safe for its medium. */
export interface Log {
  /** What is under way; each replaces the last. */
  progress(message: string): void;
  warn(message: string): void;
  /** Shown only with `-v`. */
  debug(message: string): void;
}

export const SILENT: Log = { progress() {}, warn() {}, debug() {} };
