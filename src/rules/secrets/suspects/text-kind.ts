import { languageOf } from '../../../languages/registry.js';

/**
 * What a word without quotes is. In `code` it is an expression. In `settings` and `script` it is a value, which runs to
 * the end of the line or, in a script, to the next space. `prose` and a program's `output` can hold any of these.
 */
export type Syntax = 'code' | 'settings' | 'script' | 'prose' | 'output';

/** A text to search, with what its path says about it. */
export interface Searched {
  path: string;
  text: string;
  syntax: Syntax;
  /** Its values are words for people to read: `password: Mot de passe`. */
  isTranslation: boolean;
}

/** The path under which a program's output is searched. */
export const OUTPUT_PATH = '<output>';

/** The same for a pull request's description, which holds no code to review and so is masked more freely. */
export const DESCRIPTION_PATH = 'description.md';

const OTHER_CODE =
  /\.(?:swift|scala|dart|lua|p[lm]|r|jl|exs?|erl|hs|ml|clj[sc]?|fsx?|vb|mm?|zig|nim|groovy|gradle|tf|tfvars|hcl|nix|bicep|cue|jsonnet|vue|svelte|astro|sql|prisma|graphql|gql|proto|ipynb|json[5cl]?|html?(?:-\w+)?|erb|ejs|hbs|twig|jinja2?|jsp|cshtml|razor|s?css|less|ps[dm]?1|snap|map)$|(?:^|\/)(?:Jenkins|Gem|Rake|Vagrant|Fast)file$/i;
const SCRIPT =
  /\.(?:(?:ba|z|k|fi)?sh|bat|cmd|mk|service)$|(?:^|\/)(?:(?:Docker|Container|Make|Proc|Just)file[^/]*|crontab)$/i;
const PROSE = /\.(?:mdx?|markdown|rst|adoc|txt|log|pot?|csv|diff|patch)$|(?:^|\/)(?:readme|license|changelog|notes)$/i;
const TRANSLATION =
  /(?:^|\/)(?:locales?|i18n|l10n|langs?|translations?|messages)\/|(?:^|\/)(?:messages[^/]*\.properties|strings\.xml)$|\.(?:pot?|xlf|xliff|arb|strings)$/i;
const INTERPRETER = /^#!.*\b(?:(python|node|ruby|perl|php|deno)|\w*sh\b)/;

function syntaxOf(path: string, text: string): Syntax {
  if (path === OUTPUT_PATH) return 'output';
  if (SCRIPT.test(path)) return 'script';
  if (languageOf(path) || OTHER_CODE.test(path)) return 'code';
  const shebang = INTERPRETER.exec(text.slice(0, 100));
  if (shebang) return shebang[1] ? 'code' : 'script';
  return PROSE.test(path) ? 'prose' : 'settings';
}

export function searched(path: string, text: string): Searched {
  return { path, text, syntax: syntaxOf(path, text), isTranslation: TRANSLATION.test(path) };
}
