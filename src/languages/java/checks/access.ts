import { insecureCors, isTrue, type OpenOrigin } from '../../../rules/checks/cors.js';
import { csrfTurnedOff } from '../../../rules/checks/csrf.js';
import { isSensitiveModel, massAssignments } from '../../../rules/checks/mass-assignment.js';
import { closest, wordsIn } from '../../../rules/checks/nodes.js';
import { unverifiedTokens } from '../../../rules/checks/unverified-token.js';
import { callsOf, optionIn } from '../../../rules/checks/values.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { annotationsOn } from './routes.js';

const tokens = unverifiedTokens({
  decodes: (code) =>
    callsOf('decode parse parseClaimsJwt parseUnsecuredClaims', code)
      .filter(({ name }) =>
        /^(JWT\.decode|(SignedJWT|JWTParser|PlainJWT)\.parse)$|\.(parseClaimsJwt|parseUnsecuredClaims)$/.test(name),
      )
      .map(({ node }) => node),
  verifies: (word, code) =>
    /^(verify|validate|parseClaimsJws$|parseSignedClaims$|process$)/.test(word.text) && code.callOf(word) !== undefined,
  unsigned: (code) =>
    callsOf('require', code).flatMap(({ node, args }) => (code.spell(args[0]) === 'Algorithm.none()' ? [node] : [])),
});

const bodies = massAssignments((code) =>
  [...code.leaves('RequestBody ModelAttribute')].flatMap((word) => {
    const parameter = word.parent?.parent?.parent;
    const method = code.functionAround(word);
    if (parameter?.type !== 'formal_parameter' || !method || !isSensitiveModel(parameter.textOf('type'))) return [];
    const name = parameter.textOf('name');
    const isReset = [...code.mentions(name, method)].some((each) =>
      /^set(Roles?|Admin|Authorities|Owner|User)/.test(code.memberOn(each)?.name.text ?? ''),
    );
    const isLimited =
      code.holds('InitBinder') ||
      annotationsOn(closest(method, (node) => code.is('classes', node)))
        .flatMap(wordsIn)
        .some((each) => /admin/i.test(each));
    const saves = callsOf('save saveAndFlush persist merge', code).filter(
      (call) => code.functionAround(call.node) === method && !/service\./i.test(call.name),
    );
    return isReset || isLimited ? [] : saves.flatMap(({ node, args }) => (args[0]?.text === name ? [node] : []));
  }),
);

const forgery = csrfTurnedOff((code) =>
  [...code.leaves('csrf')].flatMap((word) => {
    const [call, method] = [code.callOf(word), closest(word, ({ type }) => type === 'method_declaration')];
    if (!call || !method || code.holds('STATELESS', method)) return [];
    const isOff = code.memberOn(call.node)?.name.text === 'disable' || call.args.flatMap(wordsIn).includes('disable');
    const signsIn = [...code.leaves('formLogin oauth2Login saml2Login rememberMe', method)].some((login) => {
      const setting = code.callOf(login);
      return (
        setting &&
        code.memberOn(setting.node)?.name.text !== 'disable' &&
        !setting.args.flatMap(wordsIn).includes('disable')
      );
    });
    return isOff && signsIn ? [word] : [];
  }),
);

/** Spring refuses a plain `*` with credentials, but not a pattern that matches all. */
function flawOf(patterns: SyntaxNode[]): OpenOrigin['flaw'] {
  const words = patterns.flatMap(wordsIn);
  if (words.some((word) => /^(https?:\/\/)?\*$/.test(word))) return 'any';
  return words.some((word) => /\*[a-z]|[a-z]\.?\*$/.test(word) && !word.includes('localhost')) ? 'loose' : undefined;
}

const origins = insecureCors((code) =>
  [...code.leaves('allowedOriginPatterns setAllowedOriginPatterns addAllowedOriginPattern originPatterns')].flatMap(
    (word) => {
      const [call, scope] = [code.callOf(word), code.functionAround(word)];
      if (!call)
        return isTrue(optionIn(word.parent?.parent?.children ?? [], 'allowCredentials', code), code)
          ? [{ node: word, flaw: flawOf(word.parent?.children ?? []) }]
          : [];
      const allows = callsOf('allowCredentials setAllowCredentials', code).some(
        ({ node, args }) => code.functionAround(node) === scope && isTrue(args[0], code),
      );
      return allows ? [{ node: word, flaw: flawOf(call.args) }] : [];
    },
  ),
);

export const access = [tokens, bodies, forgery, origins];
