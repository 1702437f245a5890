import type { Catalog } from '../../../core/catalog.js';
import { members, URL_ENCODED_RULES } from '../../../flow/catalog-rows.js';

const ESAPI = 'org.owasp.esapi.Encoder';
const ENCODE = 'org.owasp.encoder.Encode';

export const ENCODERS: Catalog = {
  types: [{ name: 'org.owasp.esapi.ESAPI.encoder', is: ESAPI }],
  sanitizers: [
    {
      rules: ['xss'],
      name: [
        ...members(
          ESAPI,
          'encodeForHTML encodeForHTMLAttribute encodeForJavaScript encodeForCSS encodeForXML encodeForBase64',
        ),
        ...members(ENCODE, 'forHtml forHtmlContent forHtmlAttribute forJavaScript forCssString forXml'),
        ...[
          'org.owasp.html.PolicyFactory.sanitize',
          'org.jsoup.Jsoup.clean',
          'com.google.gson.Gson.toJson',
          'com.google.common.html.HtmlEscapers.htmlEscaper.escape',
        ],
      ],
    },
    { name: `${ESAPI}.encodeForSQL`, rules: ['sql-injection'] },
    { name: `${ESAPI}.encodeForOS`, rules: ['command-injection'] },
    { name: [`${ESAPI}.encodeForURL`, `${ENCODE}.forUriComponent`], rules: URL_ENCODED_RULES },
  ],
};
