import type { FlowSupport } from '../../flow/support.js';
import { JAVASCRIPT_CATALOGS } from './catalogs/index.js';
import { lowerJavaScript } from './lower/index.js';
import { SEMANTICS } from './semantics/index.js';

export const FLOW: FlowSupport = { lower: lowerJavaScript, semantics: SEMANTICS, catalogs: JAVASCRIPT_CATALOGS };
