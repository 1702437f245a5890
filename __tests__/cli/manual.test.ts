import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { DEFAULT_HISTORY_MAX } from '../../src/cli/history/store.js';
import { createProgram } from '../../src/cli/program.js';
import { personalSchema } from '../../src/cli/settings/user-config.js';
import { ROOT, read } from './support.js';

const manual = read(ROOT, 'docs/cli.md');
const { commands } = createProgram(undefined, undefined);
const spansIn = (cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, code]) => code);

function rowsUnder(heading) {
  const section = manual.split(`# ${heading}\n`)[1].split('\n#')[0];
  return section.match(/^\| `.*/gm).map((row) => row.split('|').slice(1, -1));
}

/** The command that a line would run, by the real parser. It throws if the line is wrong. */
function commandRunBy(line) {
  const program = createProgram(undefined, undefined);
  let name = '';
  for (const command of program.commands) {
    command.action(() => {
      name = command.name();
    });
  }
  program.parse(line.split(' '), { from: 'user' });
  return name;
}

describe('docs/cli.md', () => {
  it('has every command with its arguments and options, and no other', () => {
    expect(rowsUnder('Commands').map(([usage, , options]) => [...spansIn(usage), ...spansIn(options)])).toEqual(
      commands.map((command) => [
        `${command.name()}${command.usage().replace('[options]', '')}`,
        ...command.options.map(({ long }) => long),
      ]),
    );
  });

  it('explains every option, and no other', () => {
    const nameOf = (flags) => flags.replace(/ <.*/, '');
    const options = new Set(commands.flatMap((command) => command.options.map(({ flags }) => nameOf(flags))));
    expect(new Set(rowsUnder('Options').map(([flags]) => nameOf(spansIn(flags)[0])))).toEqual(options);
  });

  it('has every key of the user config, and the defaults of the code', () => {
    const rows = rowsUnder('The user config');
    expect(rows.flatMap(([keys]) => spansIn(keys)).sort()).toEqual(Object.keys(personalSchema.shape).sort());
    expect(rows.at(-1)[1]).toContain(`default is ${DEFAULT_HISTORY_MAX},`);
    const { timeout } = commands.find((command) => command.name() === 'hook').opts();
    expect(manual).toMatch(new RegExp(`--timeout <seconds>.*default is ${timeout} `));
  });

  it('names the hook that the project offers', () => {
    const [{ id, entry }] = parse(read(ROOT, '.pre-commit-hooks.yaml'));
    expect(manual).toContain(`- id: ${id}\n`);
    expect(manual).toContain(`run: ${entry}\n`);
  });

  it('has only examples that parse, as the help has', () => {
    let help = '';
    for (const command of commands) {
      const writeOut = (text) => {
        help += text;
      };
      command.configureOutput({ writeOut }).outputHelp();
    }
    const lines = [...`${manual}\n${help}`.matchAll(/^ *sentinel (\w.*?)( +# .*)?$/gm)].map(([, line]) => line);
    expect(lines.length).toBeGreaterThan(30);
    for (const line of lines) expect(commandRunBy(line)).toBe(line.split(' ')[0]);
  });
});
