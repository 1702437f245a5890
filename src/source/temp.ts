import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export interface TempFolder {
  path: string;
  remove(): void;
}

/** A private folder that also goes away when the process exits first, as on Ctrl-C. */
export function createTempFolder(): TempFolder {
  const folder = realpathSync.native(mkdtempSync(path.join(tmpdir(), 'sentinel-')));
  const remove = (): void => {
    process.off('exit', remove);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  process.on('exit', remove);
  return { path: folder, remove };
}
