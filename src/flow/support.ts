import type { Catalog } from '../core/catalog.js';
import type { Lower } from './lower/build.js';
import type { Semantics } from './semantics.js';

/** All that the rules need of one language. `Language.flow()` loads it when a file first needs it. */
export interface FlowSupport {
  lower: Lower;
  semantics: Semantics;
  catalogs: readonly Catalog[];
}
