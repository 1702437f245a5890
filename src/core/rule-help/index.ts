import type { RuleId } from '../taxonomy.js';
import { ACCESS_HELP } from './access.js';
import { CRYPTO_HELP } from './crypto.js';
import { DOCS_HELP } from './docs.js';
import { EXPOSURE_HELP } from './exposure.js';
import { INJECTION_HELP } from './injection.js';
import { LOGIC_HELP } from './logic.js';
import { SECRETS_HELP } from './secrets.js';
import { SUPPLY_CHAIN_HELP } from './supply-chain.js';
import type { RuleHelp } from './types.js';

export type { RuleHelp };

/** The one text behind `sentinel rules`, SARIF and docs/rules.md. */
export const RULE_HELP: Record<RuleId, RuleHelp> = {
  ...SECRETS_HELP,
  ...INJECTION_HELP,
  ...CRYPTO_HELP,
  ...EXPOSURE_HELP,
  ...LOGIC_HELP,
  ...ACCESS_HELP,
  ...SUPPLY_CHAIN_HELP,
  ...DOCS_HELP,
};
