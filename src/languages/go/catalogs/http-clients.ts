import type { Catalog } from '../../../core/catalog.js';
import { LOCAL_URL_RULES, members } from '../../../flow/catalog-rows.js';

export const HTTP_CLIENTS: Catalog = {
  // OAuth and storage clients build these on their provider's host.
  sanitizers: [
    { name: members('*', 'AuthCodeURL PresignGetObject PresignedGetObject SignedURL'), rules: LOCAL_URL_RULES },
  ],
  sinks: [
    {
      rule: 'ssrf',
      name: members(members('github.com/go-resty/resty', 'New.R Client.R Request'), 'Get Post Put Patch Delete Head'),
      arguments: [0],
    },
    {
      rule: 'ssrf',
      name: members('github.com/hashicorp/go-retryablehttp', 'Get Post Client.Get NewClient.Get'),
      arguments: [0],
    },
  ],
};
