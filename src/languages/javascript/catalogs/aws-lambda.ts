import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const EVENT = 'aws-lambda.APIGatewayProxyEvent';

export const AWS_LAMBDA: Catalog = {
  types: [{ name: members('aws-lambda', 'APIGatewayEvent APIGatewayProxyEventV2'), is: EVENT }],
  handlers: [
    { via: 'function', name: 'handler', parameters: [EVENT] },
    { via: 'signature', name: 'event,context', parameters: [EVENT] },
  ],
  // A DOM event or a queue's message has a `body` too.
  sources: [{ name: members(EVENT, 'queryStringParameters multiValueQueryStringParameters pathParameters') }],
};
