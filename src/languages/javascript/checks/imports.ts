import type { Code } from '../../../rules/checks/code.js';
import { firstStatement, insertBefore, missingImport } from '../../../rules/checks/missing-import.js';

/** Node's modules share their names with common variables and globals, so each needs one of its own members. */
const NODE_MEMBERS = new Map([
  ['child_process', /^(?:exec|spawn|fork)/],
  ['crypto', /^(?:create[A-Z]|randomBytes|randomInt|pbkdf2|scrypt|timingSafeEqual)/],
  ['fs', /^(?:\w+Sync|promises|readFile|writeFile|appendFile|readdir|mkdir|stat|unlink|create\w+Stream)$/],
  ['http', /^createServer$/],
  ['https', /^(?:createServer|request|get|Agent)$/],
  ['os', /^(?:tmpdir|homedir|hostname|platform|cpus|EOL)$/],
  ['path', /^(?:join|resolve|basename|dirname|extname|relative|normalize|sep)$/],
  ['util', /^(?:promisify|inspect)$/],
  ['zlib', /^(?:gzip|gunzip|deflate|inflate|create)/],
]);

const isEsModule = ({ root }: Code): boolean => root.ofType('import_statement', 'export_statement').length > 0;

function isCommonJs(code: Code): boolean {
  return [...code.leaves('require exports')].some(
    (word) => code.callOf(word)?.name === 'require' || code.spell(word.parent) === 'module.exports',
  );
}

function isGlobal(name: string, code: Code): boolean {
  // As a comment tells ESLint.
  if (new RegExp(String.raw`/\* ?globals? [^\n]{0,200}\b${name}\b`).test(code.text)) return true;
  return [...code.leaves(name)].some(({ parent }) => /^global(?:This)?\./.test(code.spell(parent)));
}

export const imports = missingImport({
  names: NODE_MEMBERS.keys(),
  isUse: (mention, code) => code.memberOn(mention) !== undefined,
  isMeant: (use, code) => NODE_MEMBERS.get(use.text)?.test(code.memberOn(use)?.name.text ?? '') ?? false,
  // A script with no imports of its own shares its globals with others.
  isSupplied: (name, code) => !(isEsModule(code) || isCommonJs(code)) || isGlobal(name, code),
  fix(name, code) {
    const line = isEsModule(code)
      ? `import * as ${name} from 'node:${name}';`
      : `const ${name} = require('node:${name}');`;
    return insertBefore(firstStatement(code, 'hash_bang_line'), line);
  },
  hasPackageScope: false,
});
