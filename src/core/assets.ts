import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const here = path.dirname(fileURLToPath(import.meta.url));
const bundledAssets = path.join(here, 'vendor');

/** Finds a package's file that is used unbundled: in `dist/vendor/` when bundled, else in `node_modules/`. */
export function vendorFile(packagePath: string): string {
  return existsSync(bundledAssets)
    ? path.join(bundledAssets, path.basename(packagePath))
    : path.join(here, '..', '..', 'node_modules', packagePath);
}
