import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const APACHE = ['org.apache.http.client.methods', 'org.apache.hc.client5.http.classic.methods'];

export const HTTP_CLIENTS: Catalog = {
  sinks: [
    {
      rule: 'ssrf',
      name: [
        ...members(APACHE, 'HttpGet HttpPost HttpPut HttpPatch HttpDelete HttpHead'),
        ...members('org.apache.http.client.fluent.Request', 'Get Post'),
      ],
      arguments: [0],
    },
    {
      rule: 'ssrf',
      name: [
        ...members('okhttp3.Request.Builder', 'url get.url post.url header.url addHeader.url'),
        'org.jsoup.Jsoup.connect',
      ],
      arguments: [0],
    },
  ],
};
