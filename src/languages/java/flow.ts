import type { FlowSupport } from '../flow-support.js';
import { JAVA_CATALOGS } from './catalogs/index.js';
import { access } from './checks/access.js';
import { FLOW_FIXES } from './checks/fixes.js';
import { imports } from './checks/imports.js';
import { indexes, leaks, nulls } from './checks/logic.js';
import { routing } from './checks/routes.js';
import { debug, tls } from './checks/settings.js';
import { SHAPES } from './checks/shapes.js';
import { lowerJava } from './lower/index.js';
import { SEMANTICS } from './semantics/index.js';

export const FLOW: FlowSupport = {
  lower: lowerJava,
  semantics: SEMANTICS,
  catalogs: JAVA_CATALOGS,
  shapes: SHAPES,
  routing,
  checks: [tls, debug, imports, nulls, indexes, leaks, ...access],
  fixes: FLOW_FIXES,
};
