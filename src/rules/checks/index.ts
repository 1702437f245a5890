import { brokenTls } from './broken-tls.js';
import type { Check } from './check.js';

export const CHECKS: readonly Check[] = [brokenTls];
