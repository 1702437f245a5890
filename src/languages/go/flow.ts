import type { FlowSupport } from '../flow-support.js';
import { GO_CATALOGS } from './catalogs/index.js';
import { access } from './checks/access.js';
import { imports } from './checks/imports.js';
import { earlyDefers, indexes, leaks, nulls } from './checks/logic.js';
import { routing } from './checks/routes.js';
import { debug, tls } from './checks/settings.js';
import { SHAPES } from './checks/shapes.js';
import { lowerGo } from './lower/index.js';
import { SEMANTICS } from './semantics/index.js';

export const FLOW: FlowSupport = {
  lower: lowerGo,
  semantics: SEMANTICS,
  catalogs: GO_CATALOGS,
  shapes: SHAPES,
  routing,
  checks: [tls, debug, imports, nulls, earlyDefers, indexes, leaks, ...access],
  fixes: [],
};
