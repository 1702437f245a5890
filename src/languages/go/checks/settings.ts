import { brokenTls } from '../../../rules/checks/broken-tls.js';
import type { Code } from '../../../rules/checks/code.js';
import { debugModeOn } from '../../../rules/checks/debug-mode.js';
import type { Given } from '../../../rules/checks/settings.js';
import { given, passed } from '../../../rules/checks/settings.js';

export const tls = brokenTls({
  noVerification: [
    given('InsecureSkipVerify', /^true$/, {
      safe: 'false',
      // The documented way to verify certificates by other means.
      applies: ({ node }, code) => !code.holds('VerifyPeerCertificate VerifyConnection', code.functionAround(node)),
    }),
  ],
  oldProtocol: [given('MinVersion MaxVersion', /^tls\.Version(?:SSL30|TLS1[01])$/, { safe: 'VersionTLS12' })],
});

function isOfEcho({ target }: Given, code: Code): boolean {
  const server = target.slice(0, -'.Debug'.length);
  return (
    server !== '' &&
    [...code.mentions(server, code.root)].some(
      (mention) => code.spell(code.assignment(code.userOf(mention))?.value) === 'echo.New()',
    )
  );
}

export const debug = debugModeOn([
  passed('gin.SetMode', /^gin\.DebugMode$/, 'ReleaseMode'),
  given('Debug', /^true$/, { safe: 'false', applies: isOfEcho }),
]);
