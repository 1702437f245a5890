import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const JINJA = ['jinja'];
const DJANGO = { engines: ['django'], globals: { request: 'django.http.HttpRequest' } };
const STARLETTE = { engines: JINJA, globals: { request: 'starlette.requests.Request' } };
const LOADED = { template: ['receiver'], variables: [0, 'context'], makesText: true };
const UNESCAPED = 'jinja2.UnescapedEnvironment';

/** The calls that render template files. */
export const RENDERING: Catalog = {
  types: [{ name: 'jinja2.Environment', is: UNESCAPED, unless: [{ argument: 'autoescape' }] }],
  handlers: [
    {
      via: 'function',
      name: 'django.views.View.get_context_data',
      view: { ...DJANGO, field: 'template_name', variables: [0] },
    },
  ],
  // A loaded template keeps its name.
  propagators: [
    {
      name: ['django.template.loader.get_template', 'jinja2.Environment.get_template'],
      from: [0],
      effect: 'either',
    },
  ],
  renders: [
    {
      name: members('flask', 'render_template stream_template'),
      engines: JINJA,
      template: [0],
      keywords: true,
      globals: { request: 'flask.request' },
      escapes: ['.html', '.htm', '.xhtml'],
    },
    {
      ...DJANGO,
      name: ['django.shortcuts.render', 'django.template.response.TemplateResponse'],
      template: [1, 'template_name', 'template'],
      variables: [2, 'context'],
    },
    {
      ...DJANGO,
      name: 'django.template.loader.render_to_string',
      template: [0, 'template_name'],
      variables: [1, 'context'],
      makesText: true,
    },
    { ...DJANGO, ...LOADED, name: 'django.template.loader.get_template.render' },
    // The request came before the name in later versions.
    {
      ...STARLETTE,
      name: members(['fastapi', 'starlette'], 'templating.Jinja2Templates.TemplateResponse'),
      when: [{ argument: 0, matches: '.' }],
      template: [0],
      variables: [1, 'context'],
    },
    {
      ...STARLETTE,
      name: members(['fastapi', 'starlette'], 'templating.Jinja2Templates.TemplateResponse'),
      template: [1, 'name'],
      variables: [2, 'context'],
    },
    { name: 'aiohttp_jinja2.render_template', engines: JINJA, template: [0], variables: [2, 'context'] },
    { ...LOADED, name: `${UNESCAPED}.get_template.render`, engines: JINJA, keywords: true, escapes: false },
    { ...LOADED, name: 'jinja2.Environment.get_template.render', engines: JINJA, keywords: true },
  ],
};
