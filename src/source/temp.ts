import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const REMOVAL_PASSES = 20;

export interface TempFolder {
  path: string;
  remove(): void;
}

/** A private folder that also goes away when the process exits first, as on Ctrl-C. */
export function createTempFolder(): TempFolder {
  const folder = realpathSync.native(mkdtempSync(path.join(tmpdir(), 'sentinel-')));
  const remove = (): void => {
    process.off('exit', remove);
    // An interrupted git deletes its clone at the same time, and a file that vanishes can end the removal early.
    for (let pass = 0; pass < REMOVAL_PASSES && existsSync(folder); pass++)
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  process.on('exit', remove);
  return { path: folder, remove };
}
