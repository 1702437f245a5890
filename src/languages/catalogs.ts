import type { Catalog } from '../core/catalog.js';
import { GO_CATALOGS } from './go/catalogs/index.js';
import { JAVA_CATALOGS } from './java/catalogs/index.js';
import { JAVASCRIPT_CATALOGS } from './javascript/catalogs/index.js';
import { PYTHON_CATALOGS } from './python/catalogs/index.js';

export const CATALOGS: readonly Catalog[] = [
  ...PYTHON_CATALOGS,
  ...JAVASCRIPT_CATALOGS,
  ...JAVA_CATALOGS,
  ...GO_CATALOGS,
];
