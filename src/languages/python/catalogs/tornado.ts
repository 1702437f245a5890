import type { Catalog } from '../../../core/catalog.js';
import { contentTypeHeader, members, OWN_ADDRESS_RULES, URL_ENCODED_RULES } from '../../../flow/catalog-rows.js';

const HANDLER = 'tornado.web.RequestHandler';
const ARGUMENTS =
  'get_argument get_arguments get_query_argument get_query_arguments get_body_argument get_body_arguments';

export const TORNADO: Catalog = {
  types: [{ name: 'tornado.websocket.WebSocketHandler', is: HANDLER }],
  handlers: [{ via: 'function', name: members(HANDLER, 'get post put patch delete on_message'), inputs: true }],
  sources: [
    // A handler's base class is often out of sight.
    { name: members('*.self', ARGUMENTS) },
    { name: members(HANDLER, `${ARGUMENTS} get_cookie path_args path_kwargs`) },
    {
      name: members(`${HANDLER}.request`, 'body arguments query query_arguments body_arguments files headers cookies'),
    },
    { name: members(`${HANDLER}.request`, 'uri path'), rules: OWN_ADDRESS_RULES },
  ],
  sinks: [
    { rule: 'xss', name: members(HANDLER, 'write finish'), arguments: [0], form: 'text' },
    { rule: 'open-redirect', name: members([HANDLER, '*.self'], 'redirect'), arguments: [0, 'url'] },
    { rule: 'template-injection', name: 'tornado.template.Template', arguments: [0] },
    { rule: 'ssrf', name: members('tornado.httpclient', 'AsyncHTTPClient.fetch HTTPClient.fetch'), arguments: [0] },
  ],
  sanitizers: [
    contentTypeHeader(`${HANDLER}.set_header`),
    {
      name: ['tornado.escape.xhtml_escape', `${HANDLER}.render_string`, 'tornado.template.Template.generate'],
      rules: ['xss'],
    },
    { name: ['tornado.escape.url_escape', `${HANDLER}.reverse_url`], rules: URL_ENCODED_RULES },
  ],
  propagators: [{ name: 'tornado.httpclient.HTTPRequest', from: [0, 'url'] }],
};
