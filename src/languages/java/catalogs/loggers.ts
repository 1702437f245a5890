import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

// Lombok's `@Slf4j` declares `log` out of sight, so the usual field names count as well.
const OWNERS = [
  ...[
    'org.slf4j.Logger',
    'org.apache.logging.log4j.Logger',
    'org.apache.log4j.Logger',
    'org.apache.commons.logging.Log',
  ],
  ...members('*', 'log logger LOG LOGGER'),
];

export const LOGGERS: Catalog = {
  sinks: [
    {
      rule: 'sensitive-data-logging',
      name: [...members(OWNERS, 'error fatal'), ...members('*', 'trace debug info warn')],
    },
  ],
};
