import { DEFAULT_CONFIG } from '../../config/schema.js';
import { UsageError } from '../../core/errors.js';
import { groupOf, isRuleId, RULE_IDS, type RuleId } from '../../core/taxonomy.js';
import { jsonText } from '../../report/escape.js';
import { hanging, type Screen, table, wrap } from '../../report/layout.js';
import { paragraphs } from '../../report/text.js';
import { helpOf } from '../../rules/help.js';
import { type DataFlags, suggestion } from '../flags.js';
import { EXIT } from '../lifetime.js';
import { print, screenFor } from '../terminal.js';

function isOff(id: RuleId): boolean {
  return DEFAULT_CONFIG.rules[id] === 'off';
}

function listText(screen: Screen): string {
  const rows = RULE_IDS.map((id) => {
    const { severity, detectedIn } = helpOf(id);
    return [id, groupOf(id), isOff(id) ? 'off' : severity, detectedIn.length > 0 ? 'rules and model' : 'model'];
  });
  return paragraphs([
    table([['Rule', 'Group', 'Severity', 'Found by'], ...rows], screen),
    [screen.colors.dim('`sentinel rules ID` explains one, with an example.')],
  ]);
}

function ruleText(id: RuleId, { colors, width }: Screen): string {
  const { title, summary, help, cwe, severity, detectedIn, bad, good } = helpOf(id);
  const example = (code: string): string[] => code.split('\n').map((line) => `    ${line}`.trimEnd());
  const fact = (label: string, text: string): string[] => hanging(`${label}:`.padEnd(16), text, width, colors.bold);
  return paragraphs([
    [colors.bold(`${id}: ${title}`), ...wrap(summary, width)],
    ...help.split('\n\n').map((paragraph) => wrap(paragraph, width)),
    [colors.red('Reported:'), ...example(bad)],
    [colors.green('Not reported:'), ...example(good)],
    [
      ...fact('Usual severity', severity),
      ...fact(
        'Found by',
        detectedIn.length > 0 ? `the rules (${detectedIn.join(', ')}) and the model` : 'the model only',
      ),
      ...(cwe.length > 0 ? fact('Weakness', cwe.map((number) => `CWE-${number}`).join(', ')) : []),
      ...fact('Silence one', `a comment \`sentinel-ignore: ${id} REASON\` on its line or the line above`),
      ...fact(
        isOff(id) ? 'Turn it on' : 'Turn it off',
        `\`rules: { ${id}: ${isOff(id) ? severity : 'off'} }\` in .sentinel.yml`,
      ),
    ],
  ]);
}

export function runRules(typed: string | undefined, { format }: DataFlags): number {
  const id = typed?.trim().toLowerCase();
  if (id !== undefined && !isRuleId(id)) {
    throw new UsageError(`There is no rule "${typed}".${suggestion(id, RULE_IDS)} \`sentinel rules\` lists them.`);
  }
  const screen = screenFor(process.stdout);
  const rules = (id ? [id] : RULE_IDS).map(helpOf);
  if (format === 'json') print(jsonText({ schemaVersion: 1, rules }));
  else print(id ? ruleText(id, screen) : listText(screen));
  return EXIT.passed;
}
