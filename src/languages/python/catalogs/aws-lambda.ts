import type { Catalog } from '../../../core/catalog.js';
import { EXECUTION_RULES } from '../../../flow/catalog-rows.js';

const EVENT = 'awslambda.Event';

export const AWS_LAMBDA: Catalog = {
  handlers: [{ via: 'signature', name: ['event,context', 'event,_context'], parameters: [EVENT] }],
  // An event may come from a request, a queue or a bucket. None of them should choose what runs.
  sources: [{ name: EVENT, rules: EXECUTION_RULES }],
};
