import type { Catalog } from '../../../core/catalog.js';
import { members, URL_ENCODED_RULES } from '../../../flow/catalog-rows.js';

const FILES = 'com.google.common.io.Files';

export const GUAVA: Catalog = {
  sinks: [
    {
      rule: 'path-traversal',
      name: members(
        FILES,
        'toByteArray toString readLines asByteSource asCharSource asByteSink asCharSink createParentDirs',
      ),
      arguments: [0],
    },
    { rule: 'path-traversal', name: `${FILES}.write`, arguments: [1] },
    { rule: 'path-traversal', name: members(FILES, 'copy move'), arguments: [0, 1] },
  ],
  sanitizers: [
    {
      name: members('com.google.common.net.UrlEscapers', 'urlFormParameterEscaper.escape urlPathSegmentEscaper.escape'),
      rules: URL_ENCODED_RULES,
    },
  ],
  weakValues: [{ kind: 'hash', name: members('com.google.common.hash.Hashing', 'md5 sha1') }],
};
