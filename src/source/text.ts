import { MAX_FILE_BYTES } from '../core/limits.js';

const decoder = new TextDecoder();

/** Git's own test: a NUL byte near the start. */
export function looksBinary(bytes: Uint8Array): boolean {
  return bytes.subarray(0, 8000).includes(0);
}

export function toText(bytes: Uint8Array | undefined): string | undefined {
  if (!bytes || bytes.length > MAX_FILE_BYTES || looksBinary(bytes)) return undefined;
  return decoder.decode(bytes).replaceAll('\r\n', '\n');
}
