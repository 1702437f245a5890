import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const here = path.dirname(fileURLToPath(import.meta.url));
const bundledAssets = path.join(here, 'vendor');
const isBundled = existsSync(bundledAssets);

/** Finds a file by its path from the top of Sentinel's own package. */
export function projectFile(relativePath: string): string {
  return path.join(here, isBundled ? '..' : '../..', relativePath);
}

/** Finds a package's file that is used unbundled: in `dist/vendor/` when bundled, else in `node_modules/`. */
export function vendorFile(packagePath: string): string {
  return isBundled ? path.join(bundledAssets, path.basename(packagePath)) : projectFile(`node_modules/${packagePath}`);
}
