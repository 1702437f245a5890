const MEBIBYTE = 1024 * 1024;

/** A larger file is skipped by name. */
export const MAX_FILE_BYTES = 2 * MEBIBYTE;
