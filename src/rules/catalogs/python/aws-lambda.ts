import type { Catalog } from '../../../core/catalog.js';
import { members } from '../rows.js';

const EVENT = 'awslambda.Event';

export const AWS_LAMBDA: Catalog = {
  language: 'python',
  handlers: [{ via: 'signature', name: ['event,context', 'event,_context'], parameters: [EVENT] }],
  sources: [
    { name: members(EVENT, 'queryStringParameters multiValueQueryStringParameters pathParameters headers body') },
  ],
};
