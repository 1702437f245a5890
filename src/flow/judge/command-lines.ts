import { CONTENTS, contentsOf } from '../state/contents.js';
import { objectsOf } from '../state/refs.js';
import { HOLE, onlyString, outlineOf, type Value } from '../state/value.js';

const INTERPRETER =
  /(^|[/\\])((ba|z|da|k|c|a)?sh|cmd|powershell|pwsh|python[\d.]*|node|perl|ruby|php|su|osascript)(\.exe)?$/i;
const SCRIPT_FLAG = /^(-[a-z]{0,2}c|\/c|\/k|-e|-r|-command|--eval)$/i;
const WRAPPER = /(^|\/)(sudo|env|nohup|exec|xargs)$/;
const END_OF_OPTIONS = /^--(end-of-options)?$/;

/** The programs that have an option which runs a command or writes a file, each with its short options that take a value. */
const VALUE_OPTIONS = new Map(
  Object.entries({
    git: 'CcmbBoeFSGLXu',
    hg: 'RrmbuI',
    svn: 'rmc',
    ssh: 'ilpoFJLR',
    scp: 'iPoFJ',
    sftp: 'iPoFb',
    rsync: 'ef',
    curl: 'odHXuAeFTbcxmw',
    wget: 'OoPUTt',
    tar: 'fCT',
    zip: 'Px',
    find: '',
    sed: 'ef',
    awk: 'Ffv',
    nmap: 'pe',
    psql: 'cdhpUf',
    mysql: 'ehPuD',
    pip: 'rit',
    npm: 'w',
    sendmail: 'fF',
    'yt-dlp': 'ofP',
    'youtube-dl': 'of',
  }),
);
/** Of the long options, most take a value. These are the common ones that do not. */
const LONG_FLAG =
  /^--(no-.*|all|bare|mirror|quiet|silent|verbose|force|hard|soft|oneline|stat|numstat|graph|porcelain|line-porcelain|name-only|name-status|cached|tags|heads|refs|recursive|recurse-submodules|single-branch|detach|prune|rebase|ff-only|short|verify|abbrev-ref|follow|fail|location|insecure|compressed|head|archive|delete|progress|upgrade|global|xml)$/;
/** Git's commands that have such an option. */
const GIT_COMMAND =
  /^(clone|fetch|pull|push|ls-remote|archive|log|show|diff|diff-tree|blame|annotate|rev-list|shortlog|grep|rebase|format-patch|checkout|submodule)$/;

const mayBe = (word: Value | undefined, pattern: RegExp): boolean =>
  word?.constants.some((each) => pattern.test(String(each))) ?? false;

/** A program and its arguments, with lists flattened and options objects left out. */
function wordsOf(values: Value[]): Value[] {
  const words = values.flatMap((value) => {
    const lists = objectsOf(value).filter(({ shape }) => shape === 'list');
    if (lists.length === 0)
      return objectsOf(value).some(({ shape }) => shape === 'instance') && value !== values[0] ? [] : [value];
    const { fields, rest } = lists.map(contentsOf).reduce((a, b) => CONTENTS.join(a, b));
    return [...fields.values(), ...(rest ? [rest, rest] : [])];
  });
  return mayBe(words[0], WRAPPER) ? words.slice(1) : words;
}

/** The parts of a command line that choose what runs. */
export function executedParts(values: Value[]): Value[] {
  const words = wordsOf(values);
  const [program] = words;
  if (!program) return [];
  const shell = program.constants.length === 0 ? 0 : words.findIndex((word) => mayBe(word, INTERPRETER));
  const flag = shell < 0 ? -1 : words.findIndex((word, at) => at > shell && mayBe(word, SCRIPT_FLAG));
  // `sh -c SCRIPT A B` hands A and B to the script as data; `cmd /c` runs all that follows.
  const takesAll = mayBe(words[flag], /^\/|^-command/i);
  return [program, ...(flag < 0 ? [] : words.slice(flag + 1, takesAll ? undefined : flag + 2))];
}

function takesValue(program: string, word: Value | undefined): boolean {
  return (word?.constants ?? []).map(String).some((option) => {
    if (!option.startsWith('-') || option.includes('=')) return false;
    if (option.startsWith('--')) return !LONG_FLAG.test(option);
    // The tests of `find` are long options with one dash.
    return program === 'find' || (VALUE_OPTIONS.get(program)?.includes(option.slice(-1)) ?? false);
  });
}

/** The arguments whose first character is not fixed, and which the program would read as options. */
export function optionParts(values: Value[]): Value[] {
  const [first, ...args] = wordsOf(values);
  const program = onlyString(first)?.replace(/^.*[/\\]|\.exe$/g, '') ?? '';
  if (!VALUE_OPTIONS.has(program)) return [];
  const end = args.findIndex((word) => mayBe(word, END_OF_OPTIONS));
  const before = end < 0 ? args : args.slice(0, end);
  // What is appended to a list of unknown length has lost its order, and with it the option that it belongs to.
  const open = before.filter(
    (word, at) =>
      word.taints.length > 0 &&
      outlineOf(word).startsWith(HOLE) &&
      !mayBe(word, /^-/) &&
      !takesValue(program, before[at - 1]),
  );
  return program === 'git' && !before.some((word) => mayBe(word, GIT_COMMAND)) ? [] : open;
}
