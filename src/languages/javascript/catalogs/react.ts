import type { Catalog } from '../../../core/catalog.js';
import { BROWSER_RULES, members } from '../../../flow/catalog-rows.js';

const ROUTERS = ['react-router', 'react-router-dom', '@remix-run/react'];

export const REACT: Catalog = {
  sources: [
    { name: members(ROUTERS, 'useParams useSearchParams useLocation.search useLocation.hash'), rules: BROWSER_RULES },
  ],
  sinks: [{ rule: 'xss', name: '*.dangerouslySetInnerHTML', via: 'assignment' }],
  sanitizers: [{ name: members('react-dom/server', 'renderToString renderToStaticMarkup'), rules: ['xss'] }],
};
