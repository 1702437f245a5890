import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const TEMPLATES: Catalog = {
  sinks: [
    {
      rule: 'template-injection',
      name: [
        ...members(['ejs', 'pug'], 'render compile'),
        'handlebars.compile',
        'nunjucks.renderString',
        'lodash.template',
        'dot.template',
        'nunjucks.compile',
        'nunjucks.configure.renderString',
        'nunjucks.Environment.renderString',
        'underscore.template',
        ...members('eta.Eta', 'renderString renderStringAsync'),
      ],
      arguments: [0],
    },
    { rule: 'code-injection', name: [...members('vm2', 'VM.run NodeVM.run'), 'safe-eval'], arguments: [0] },
    { rule: 'xss', name: 'handlebars.SafeString', arguments: [0] },
  ],
  // Markdown lets HTML through.
  propagators: [
    { name: ['marked', ...members('marked', 'parse marked marked.parse'), 'showdown.Converter.makeHtml'], from: [0] },
  ],
  sanitizers: [
    {
      rules: ['xss'],
      name: [
        ...[
          'escape-html',
          'sanitize-html',
          'xss',
          'xss.filterXSS',
          'lodash.escape',
          'lodash/escape',
          'he.encode',
          'he.escape',
          'html-entities.encode',
        ],
        ...['*.DOMPurify.sanitize', 'dompurify.sanitize', 'isomorphic-dompurify.sanitize', 'serialize-javascript'],
        ...[
          'handlebars.escapeExpression',
          'mustache.render',
          'nunjucks.render',
          ...members(['ejs', 'pug'], 'render renderFile'),
        ],
      ],
    },
  ],
};
