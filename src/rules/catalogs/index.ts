import type { Catalog } from '../../core/catalog.js';
import { GO_CATALOGS } from './go/index.js';
import { JAVA_CATALOGS } from './java/index.js';
import { JAVASCRIPT_CATALOGS } from './javascript/index.js';
import { PYTHON_CATALOGS } from './python/index.js';

export const CATALOGS: readonly Catalog[] = [
  ...PYTHON_CATALOGS,
  ...JAVASCRIPT_CATALOGS,
  ...JAVA_CATALOGS,
  ...GO_CATALOGS,
];
