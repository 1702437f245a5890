import type { Catalog } from '../../../core/catalog.js';

export const TEMPLATES: Catalog = {
  sinks: [
    {
      rule: 'template-injection',
      name: [
        'jinja2.Template',
        'jinja2.Environment.from_string',
        '*.jinja_env.from_string',
        'mako.template.Template',
        'chameleon.PageTemplate',
      ],
      arguments: [0, 'source', 'text'],
    },
  ],
  // Markdown lets HTML through.
  propagators: [{ name: ['markdown.markdown', 'markdown2.markdown'], from: [0] }],
  sanitizers: [
    {
      name: [
        'bleach.clean',
        'nh3.clean',
        'jinja2.escape',
        '*.get_template.render',
        'jinja2.Environment.from_string.render',
      ],
      rules: ['xss'],
    },
  ],
};
