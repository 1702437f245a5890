import type { FlowSupport } from '../../flow/support.js';
import { GO_CATALOGS } from './catalogs/index.js';
import { lowerGo } from './lower/index.js';
import { SEMANTICS } from './semantics/index.js';

export const FLOW: FlowSupport = { lower: lowerGo, semantics: SEMANTICS, catalogs: GO_CATALOGS };
