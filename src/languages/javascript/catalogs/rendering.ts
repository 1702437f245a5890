import type { Catalog } from '../../../core/catalog.js';
import { BROWSER_RULES, members } from '../../../flow/catalog-rows.js';

const VIEW = { engines: ['ejs', 'handlebars', 'nunjucks'], template: [0], variables: [1] };
const ROUTES = ['vue-router.useRoute', 'useRoute'];
const PAGES = ['$app/stores.page', '$app/state.page', '$page'];

/** The calls that render template files, and what the markup of a component reads. */
export const RENDERING: Catalog = {
  sources: [
    {
      name: [...members(ROUTES, 'query params hash'), ...members('*.$route', 'query params hash')],
      rules: BROWSER_RULES,
    },
    { name: members(PAGES, 'params url.searchParams'), rules: BROWSER_RULES },
  ],
  propagators: [{ name: [...members('vue', 'ref shallowRef unref'), '$state', '$derived'], from: [0] }],
  handlers: [
    {
      via: 'function',
      name: 'load',
      path: '(^|/)\\+page(\\.server)?\\.[jt]s$',
      parameters: ['@sveltejs/kit.RequestEvent'],
      view: { engines: ['svelte'], file: './+page.svelte', as: 'data' },
    },
    {
      via: 'decorator',
      name: '@nestjs/common.Render',
      view: { engines: VIEW.engines, isArgument: true, variables: [0] },
    },
  ],
  renders: [
    {
      ...VIEW,
      name: [
        'express.Response.render',
        'koa.LikelyContext.render',
        ...members('fastify.FastifyReply', 'view viewAsync'),
        '@hapi/hapi.ResponseToolkit.view',
      ],
      attributes: true,
    },
    { ...VIEW, name: ['ejs.renderFile', 'nunjucks.render'], makesText: true },
  ],
};
