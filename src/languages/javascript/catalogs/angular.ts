import type { Catalog } from '../../../core/catalog.js';
import { BROWSER_RULES, members } from '../../../flow/catalog-rows.js';

export const ANGULAR: Catalog = {
  types: [
    {
      name: '@angular/core.inject',
      is: '@angular/router.ActivatedRoute',
      when: [{ argument: 0, is: ['ActivatedRoute'] }],
    },
  ],
  sources: [
    {
      name: members(
        ['@angular/router.ActivatedRoute', '@angular/router.ActivatedRoute.snapshot'],
        'params paramMap queryParams queryParamMap fragment',
      ),
      rules: BROWSER_RULES,
    },
  ],
  sinks: [
    {
      rule: 'xss',
      name: members(
        '*',
        'bypassSecurityTrustHtml bypassSecurityTrustScript bypassSecurityTrustUrl bypassSecurityTrustResourceUrl',
      ),
      arguments: [0],
    },
  ],
  sanitizers: [{ name: '@angular/platform-browser.DomSanitizer.sanitize', rules: ['xss'] }],
};
