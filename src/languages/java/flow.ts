import type { FlowSupport } from '../../flow/support.js';
import { JAVA_CATALOGS } from './catalogs/index.js';
import { lowerJava } from './lower/index.js';
import { SEMANTICS } from './semantics/index.js';

export const FLOW: FlowSupport = { lower: lowerJava, semantics: SEMANTICS, catalogs: JAVA_CATALOGS };
