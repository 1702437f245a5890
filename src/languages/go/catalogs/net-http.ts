import type { Catalog } from '../../../core/catalog.js';
import {
  contentTypeHeader,
  LOCATION_HEADER,
  members,
  OWN_ADDRESS_RULES,
  refererHeader,
} from '../../../flow/catalog-rows.js';

const REQUEST = 'net/http.Request';
const WRITER = 'net/http.ResponseWriter';
const INPUTS = `FormValue PostFormValue FormFile Form PostForm MultipartForm MultipartReader PathValue Header Body Cookie Cookies
  Referer UserAgent BasicAuth URL.Query URL.RawQuery`;
const TO_RESPONSE = [{ argument: 0, is: [WRITER] }];

export const NET_HTTP: Catalog = {
  types: [{ name: 'net/http.DefaultClient', is: 'net/http.Client' }],
  sources: [
    { name: members(REQUEST, INPUTS) },
    {
      name: members(REQUEST, 'RequestURI URL.Path URL.RawPath URL.String URL.RequestURI URL.EscapedPath'),
      rules: OWN_ADDRESS_RULES,
    },
  ],
  sinks: [
    { rule: 'xss', name: `${WRITER}.Write`, arguments: [0], form: 'text' },
    {
      rule: 'xss',
      name: [...members('fmt', 'Fprint Fprintf Fprintln'), 'io.WriteString'],
      arguments: ['rest'],
      when: TO_RESPONSE,
    },
    { rule: 'xss', name: members('html/template', 'HTML HTMLAttr JS URL'), arguments: [0] },
    // Unlike html/template, this package escapes nothing.
    {
      rule: 'xss',
      name: members('text/template', 'Template.Execute Must.Execute New.Parse.Execute ParseFiles.Execute'),
      arguments: [1],
      when: TO_RESPONSE,
    },
    {
      rule: 'template-injection',
      name: members(['html/template', 'text/template'], 'New.Parse New.Funcs.Parse Template.Parse'),
      arguments: [0],
    },
    { rule: 'open-redirect', name: 'net/http.Redirect', arguments: [2] },
    { rule: 'open-redirect', name: members(`${WRITER}.Header`, 'Set Add'), arguments: [1], when: LOCATION_HEADER },
    // The server replaces line breaks in a value.
    { rule: 'header-injection', name: members(`${WRITER}.Header`, 'Set Add'), arguments: [0] },
    // It refuses a request whose own path holds `..`.
    { rule: 'path-traversal', name: 'net/http.ServeFile', arguments: [2], except: ['URL.Path'] },
    {
      rule: 'ssrf',
      name: [
        ...members(['net/http', 'net/http.Client'], 'Get Head Post PostForm'),
        'net/http/httputil.NewSingleHostReverseProxy',
      ],
      arguments: [0],
    },
    { rule: 'ssrf', name: ['net/http.NewRequest', ...members('net', 'Dial DialTimeout')], arguments: [1] },
    { rule: 'ssrf', name: 'net/http.NewRequestWithContext', arguments: [2] },
    { rule: 'insecure-random', name: 'net/http.Cookie', arguments: ['Value'] },
  ],
  sanitizers: [
    contentTypeHeader(members(`${WRITER}.Header`, 'Set Add')),
    refererHeader(`${REQUEST}.Header.Get`),
    { name: `${REQUEST}.Referer`, rules: ['open-redirect'] },
    // Since Go 1.17, an upload's name is its last segment.
    { name: `${REQUEST}.FormFile.Filename`, rules: ['path-traversal'] },
  ],
};
