import type { FlowSupport } from '../../flow/support.js';
import { PYTHON_CATALOGS } from './catalogs/index.js';
import { lowerPython } from './lower/index.js';
import { SEMANTICS } from './semantics/index.js';

export const FLOW: FlowSupport = { lower: lowerPython, semantics: SEMANTICS, catalogs: PYTHON_CATALOGS };
