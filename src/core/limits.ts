export const MEBIBYTE = 1024 * 1024;

/** A larger file is skipped by name. */
export const MAX_FILE_BYTES = 2 * MEBIBYTE;

/** A larger file is never held in memory, not even to copy it into a sandbox. */
export const MAX_STORED_BYTES = 128 * MEBIBYTE;
