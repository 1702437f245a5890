import { brokenTls } from './broken-tls.js';
import type { Check } from './check.js';
import { debugModeOn } from './debug-mode.js';
import { extraIndex } from './extra-index.js';
import { missingImport } from './missing-import/index.js';
import { nullDeref } from './null-deref.js';
import { offByOne } from './off-by-one.js';
import { resourceLeak } from './resource-leak.js';
import { workflowInjection } from './workflow-injection/index.js';

export const CHECKS: readonly Check[] = [
  brokenTls,
  debugModeOn,
  extraIndex,
  workflowInjection,
  missingImport,
  nullDeref,
  offByOne,
  resourceLeak,
];
