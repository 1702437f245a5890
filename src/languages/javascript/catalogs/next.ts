import type { Catalog } from '../../../core/catalog.js';
import { BROWSER_RULES, members, OWN_ADDRESS_RULES } from '../../../flow/catalog-rows.js';

const REQUEST = 'next/server.NextRequest';
const RESPONSE = 'next/server.NextResponse';
const ACTION_ARGUMENT = 'next.ActionArgument';
const MAX_ACTION_ARGUMENTS = 8;
const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD'];

export const NEXT: Catalog = {
  types: [
    { name: 'next.NextApiRequest', is: 'express.Request' },
    { name: 'next.NextApiResponse', is: 'express.Response' },
    { name: RESPONSE, is: 'Response' },
  ],
  handlers: [
    // A client can call a server action with anything, whatever its types say.
    { via: 'directive', name: 'use server', parameters: Array(MAX_ACTION_ARGUMENTS).fill(ACTION_ARGUMENT) },
    {
      via: 'call',
      name: members('*', 'schema.action inputSchema.action'),
      validates: { methods: ['schema', 'inputSchema'], field: 'parsedInput' },
    },
    { via: 'function', name: METHODS, parameters: [REQUEST, 'next.RouteContext'] },
    { via: 'function', name: ['middleware', 'proxy'], path: '(^|/)(middleware|proxy)\\.[jt]s$', parameters: [REQUEST] },
    { via: 'function', name: 'default', path: '(^|/)pages/api/', parameters: ['express.Request', 'express.Response'] },
    {
      via: 'function',
      name: ['default', 'generateMetadata'],
      path: '(^|/)app/(.*/)?page\\.[jt]sx?$',
      parameters: ['next.RouteContext'],
    },
    { via: 'function', name: 'getServerSideProps', parameters: ['next.GetServerSidePropsContext'] },
  ],
  sources: [
    { name: ACTION_ARGUMENT, structured: true },
    { name: members(REQUEST, 'json'), structured: true },
    { name: members(REQUEST, 'text formData headers cookies nextUrl.searchParams nextUrl.search') },
    { name: members(REQUEST, 'url nextUrl.pathname'), rules: OWN_ADDRESS_RULES },
    { name: members('next', 'RouteContext.params RouteContext.searchParams') },
    { name: members('next.GetServerSidePropsContext', 'query params req.headers req.cookies') },
    {
      name: members('next/headers', 'headers cookies'),
    },
    {
      name: [...members('next/navigation', 'useSearchParams useParams'), 'next/router.useRouter.query'],
      rules: BROWSER_RULES,
    },
  ],
  sinks: [
    {
      rule: 'open-redirect',
      name: [
        'Response.redirect',
        ...members('next/navigation', 'redirect permanentRedirect'),
        ...members(['next/router.useRouter', 'next/navigation.useRouter'], 'push replace'),
      ],
      arguments: [0],
      form: 'text',
    },
    {
      rule: 'xss',
      name: 'Response',
      arguments: [0],
      when: [{ argument: ['Content-Type', 'content-type'], matches: 'html' }],
    },
    { rule: 'ssrf', name: `${RESPONSE}.rewrite`, arguments: [0] },
  ],
};
