import type { Hit, TextFile } from './check.js';
import { blankHashComments } from './hash-comments.js';

// Files that configure or run pip, as opposed to code and prose that mention it.
const INSTALL_FILE =
  /(?:^|\/)(?:[^/]*(?:requirements|constraints)[^/]*\.(?:txt|in)|requirements\/[^/]+\.(?:txt|in)|pip\.conf|[^/]*(?:Docker|Container|Make|Jenkins)file[^/]*|\.env[^/]*)$|\.(?:sh|bash|ps1|bat|ya?ml|ini|cfg|mk)$/i;
const EXTRA_INDEX =
  /(?:\bextra-index-url|\bPIP_EXTRA_INDEX_URL)[ \t=:]{1,20}(?:\\?\n[ \t]{1,40})?["']?(?:https?:|\$)[^\s"']{0,500}/g;
const PINNED_BY_HASH = /--hash[= ]sha|--require-hashes/;
// An INI file's comment; or uv, which takes each package from the first index that has it.
const HARMLESS_START = /(?:^|\s);|\buv (?:pip|add|sync)\b/;

export function findExtraIndexes(file: TextFile): Hit[] {
  if (!INSTALL_FILE.test(file.path)) return [];
  const text = blankHashComments(file.text);
  if (PINNED_BY_HASH.test(text)) return [];
  return [...text.matchAll(EXTRA_INDEX)]
    .filter(
      ({ index }) =>
        !HARMLESS_START.test(
          text
            .slice(Math.max(0, index - 300), index)
            .split('\n')
            .at(-1) ?? '',
        ),
    )
    .map((match) => ({
      ruleId: 'dependency-confusion',
      severity: 'medium',
      at: { startIndex: match.index, endIndex: match.index + match[0].length },
      claim:
        'With an extra index, pip installs the highest version from either index. Use a single `--index-url`, or pin hashes.',
      invariant: 'Each package comes from the index that is meant to supply it.',
      violatingCondition: "Someone publishes a private package's name on the public index, with a higher version.",
    }));
}
