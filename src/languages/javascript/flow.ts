import type { FlowSupport } from '../flow-support.js';
import { JAVASCRIPT_CATALOGS } from './catalogs/index.js';
import { access } from './checks/access.js';
import { imports } from './checks/imports.js';
import { indexes, leaks, negations, nulls } from './checks/logic.js';
import { routing } from './checks/routes.js';
import { debug, tls } from './checks/settings.js';
import { SHAPES } from './checks/shapes.js';
import { lowerJavaScript } from './lower/index.js';
import { SEMANTICS } from './semantics/index.js';

export const FLOW: FlowSupport = {
  lower: lowerJavaScript,
  semantics: SEMANTICS,
  catalogs: JAVASCRIPT_CATALOGS,
  shapes: SHAPES,
  routing,
  checks: [tls, debug, imports, nulls, negations, indexes, leaks, ...access],
  fixes: [],
};
