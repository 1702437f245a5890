import { posix } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import type * as Sarif from 'sarif';
import { groupBy } from '../core/collections.js';
import { splitLines } from '../core/location.js';
import type { Masker, Snapshot } from '../core/snapshot.js';
import { locatedValues } from '../rules/secrets/suspects/located.js';
import type { SarifFile } from './import-sarif.js';
import { parseJson } from './parse-record.js';

/** Scanners that report nothing else, and how the others mark such a rule in its id or tags. */
const SECRET_SCANNER = /leaks|secret|trufflehog|ggshield|gitguardian|nosey ?parker|kingfisher|talisman/i;
const SECRET_RULE =
  /\bcwe\W?0*(?:798|259|260|321)\b|^secrets?$|(?:^|[./])secrets[./]|hard.?coded.?(?:\w+.)?(?:secret|password|credential|token|key)|detected-.*(?:key|token|secret|password)|^CKV_SECRET|^(?:[BS]10[567]|G101)$/i;
const MAX_LINES = 200;

function secretResults({ tool, results = [] }: Sarif.Run): Sarif.Result[] {
  const { driver, extensions = [] } = tool;
  if (SECRET_SCANNER.test(driver.name)) return results;
  const rules = new Map([driver, ...extensions].flatMap(({ rules = [] }) => rules).map((rule) => [rule.id, rule]));
  return results.filter((result) => {
    const id = result.ruleId ?? result.rule?.id ?? driver.rules?.[result.ruleIndex ?? -1]?.id ?? '';
    const rule = rules.get(id);
    const weaknesses = (rule?.relationships ?? []).map(({ target }) => `cwe-${target.id}`);
    const marks = [id, rule?.name, rule?.properties?.tags, result.properties?.tags, weaknesses].flat();
    return marks.some((mark) => SECRET_RULE.test(String(mark)));
  });
}

/** Every file that an address may mean, wherever the scanner ran. Hiding a value in one file too many is harmless. */
function filesMeant(uri: string, byName: Map<string, string[]>): string[] {
  const written = posix.normalize(`/${percentDecode(uri).replaceAll('\\', '/')}`);
  const named = byName.get(posix.basename(written)) ?? [];
  return named.filter((path) => written.endsWith(`/${path}`) || path.endsWith(written));
}

async function learnFromRun(run: Sarif.Run, head: Snapshot, masker: Masker): Promise<void> {
  const byName = groupBy(await head.list(), (path) => posix.basename(path));
  let latest = { path: '', lines: [''] };
  for (const { locations = [], message } of secretResults(run)) {
    for (const { artifactLocation: artifact, region = {} } of locations.flatMap((one) => one.physicalLocation ?? [])) {
      const { startLine = 0, endLine = startLine, startColumn, endColumn, snippet } = region;
      const uri = artifact?.uri ?? run.artifacts?.[artifact?.index ?? -1]?.location?.uri ?? '';
      for (const path of startLine >= 1 ? filesMeant(uri, byName) : []) {
        if (latest.path !== path) latest = { path, lines: splitLines((await head.read(path)) ?? '') };
        const lines = latest.lines.slice(startLine - 1, Math.min(Math.max(startLine, endLine), startLine + MAX_LINES));
        const columns = lines.length === 1 ? { startColumn, endColumn } : {};
        for (const line of lines) {
          for (const span of locatedValues(path, line, { ...columns, snippet: snippet?.text })) {
            masker.remember(line, span);
            const [said, value] = [message?.text ?? '', line.slice(span.start, span.end)];
            const start = said.indexOf(value);
            if (start >= 0) masker.remember(said, { start, end: start + value.length });
          }
        }
      }
    }
  }
}

/**
 * Tells the masker the secrets that other scanners located in the stored `head`, also where the result is suppressed or
 * old, and so becomes no finding.
 */
export async function learnLocatedSecrets({ name, text }: SarifFile, head: Snapshot, masker: Masker): Promise<void> {
  try {
    for (const run of (parseJson(text, name) as Sarif.Log).runs) await learnFromRun(run, head, masker);
  } catch (error) {
    // The import refuses a file that is not SARIF, and names the remedy.
    if (!(error instanceof TypeError)) throw error;
  }
}
