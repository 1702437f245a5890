import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const PACKAGE = 'org.kohsuke.stapler';

export const STAPLER: Catalog = {
  types: [
    { name: members(PACKAGE, 'StaplerRequest StaplerRequest2'), is: 'javax.servlet.http.HttpServletRequest' },
    { name: members(PACKAGE, 'StaplerResponse StaplerResponse2'), is: 'javax.servlet.http.HttpServletResponse' },
  ],
  sources: [
    { name: `${PACKAGE}.QueryParameter`, via: 'annotation' },
    { name: members(PACKAGE, 'StaplerRequest.getRestOfPath StaplerRequest2.getRestOfPath') },
  ],
  sinks: [
    {
      rule: 'open-redirect',
      name: members(PACKAGE, 'StaplerResponse.sendRedirect2 HttpRedirect HttpResponses.redirectTo'),
      arguments: [0],
    },
    {
      rule: 'xss',
      name: members('hudson.util.FormValidation', 'okWithMarkup warningWithMarkup errorWithMarkup'),
      arguments: [0],
    },
  ],
  sanitizers: [{ name: members('hudson.Util', 'escape xmlEscape'), rules: ['xss'] }],
};
