import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const ARGUMENTS = 'react-router.LoaderFunctionArgs';
const PACKAGES = ['react-router', 'react-router-dom', '@remix-run/node', '@remix-run/cloudflare'];

export const REMIX: Catalog = {
  types: [
    { name: `${ARGUMENTS}.request`, is: 'next/server.NextRequest' },
    {
      name: members(PACKAGES, 'LoaderFunctionArgs ActionFunctionArgs').filter((name) => name !== ARGUMENTS),
      is: ARGUMENTS,
    },
  ],
  handlers: [{ via: 'function', name: ['loader', 'action'], path: '(^|/)routes/', parameters: [ARGUMENTS] }],
  sources: [{ name: `${ARGUMENTS}.params` }],
  sinks: [{ rule: 'open-redirect', name: members(PACKAGES, 'redirect'), arguments: [0] }],
};
