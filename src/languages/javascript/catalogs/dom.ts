import type { Catalog } from '../../../core/catalog.js';
import { BROWSER_RULES, members } from '../../../flow/catalog-rows.js';

const LOCATION = 'location';
const SCRIPT = 'HTMLScriptElement';
const EVENTS =
  'click|dbl|load|error|mouse|key|focus|blur|change|input|submit|pointer|touch|drag|drop|scroll|toggle|animation';
const PARAMETERS = 'location.SearchParameters';

export const DOM: Catalog = {
  types: [
    { name: ['window.location', 'document.location', 'self.location'], is: LOCATION },
    {
      name: 'URLSearchParams',
      is: PARAMETERS,
      when: [{ argument: 0, is: [`${LOCATION}.search`, 'useLocation.search'] }],
    },
    { name: 'document.createElement', is: SCRIPT, when: [{ argument: 0, matches: '^script$' }] },
    { name: 'window.document', is: 'document' },
    { name: 'jquery', is: '$' },
    { name: 'jQuery', is: '$' },
  ],
  sources: [
    { name: [`${LOCATION}.hash`, `${PARAMETERS}.get`, 'window.name'], rules: BROWSER_RULES },
    {
      name: [...members(LOCATION, 'href pathname search'), ...members('document', 'URL documentURI referrer')],
      rules: ['xss', 'code-injection'],
    },
  ],
  sinks: [
    { rule: 'xss', name: members('*', 'innerHTML outerHTML srcdoc'), via: 'assignment' },
    {
      rule: 'xss',
      name: [...members('document', 'write writeln'), ...members('*', 'createContextualFragment setHTMLUnsafe')],
    },
    { rule: 'xss', name: '*.insertAdjacentHTML', arguments: [1] },
    { rule: 'xss', name: members(['$', '$.find'], 'html append prepend before after replaceWith'), form: 'text' },
    {
      rule: 'xss',
      name: '*.setAttribute',
      arguments: [1],
      when: [{ argument: 0, matches: `^(srcdoc|on(${EVENTS})\\w*)$` }],
    },
    { rule: 'xss', name: `${SCRIPT}.src`, via: 'assignment', form: 'address' },
    {
      rule: 'xss',
      name: `${SCRIPT}.setAttribute`,
      arguments: [1],
      when: [{ argument: 0, matches: '^src$' }],
      form: 'address',
    },
    { rule: 'xss', name: members(SCRIPT, 'text textContent innerText'), via: 'assignment' },
    { rule: 'xss', name: '$.getScript', arguments: [0], form: 'address' },
    { rule: 'xss', name: '$', arguments: [0], form: 'html' },
    { rule: 'code-injection', name: 'window.eval', arguments: [0] },
    {
      rule: 'code-injection',
      name: ['setTimeout', 'setInterval', ...members('window', 'setTimeout setInterval')],
      arguments: [0],
      form: 'text',
    },
    { rule: 'open-redirect', name: ['window.location', 'document.location', `${LOCATION}.href`], via: 'assignment' },
    { rule: 'open-redirect', name: [...members(LOCATION, 'assign replace'), 'window.open'], arguments: [0] },
    { rule: 'insecure-random', name: 'document.cookie', via: 'assignment' },
  ],
  propagators: [{ name: members('document', 'createTextNode querySelector querySelectorAll createElement'), from: [] }],
};
