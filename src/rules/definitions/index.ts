import { argumentInjection } from './argument-injection.js';
import { brokenAccessControl } from './broken-access-control.js';
import { brokenReference } from './broken-reference.js';
import { brokenTls } from './broken-tls.js';
import { codeInjection } from './code-injection.js';
import { commandInjection } from './command-injection.js';
import { csrf } from './csrf.js';
import { denialOfService } from './denial-of-service.js';
import { dependencyConfusion } from './dependency-confusion.js';
import { hardcodedSecret } from './hardcoded-secret.js';
import { headerInjection } from './header-injection.js';
import { infoDisclosure } from './info-disclosure.js';
import { insecureCors } from './insecure-cors.js';
import { insecureDefaultPassword } from './insecure-default-password.js';
import { insecureDeserialization } from './insecure-deserialization.js';
import { insecureJwt } from './insecure-jwt.js';
import { insecureRandom } from './insecure-random.js';
import { insecureWorkflow } from './insecure-workflow.js';
import { ldapInjection } from './ldap-injection.js';
import { logicError } from './logic-error.js';
import { massAssignment } from './mass-assignment.js';
import { missingAuth } from './missing-auth.js';
import { missingAwait } from './missing-await.js';
import { missingDocstring } from './missing-docstring.js';
import { missingImport } from './missing-import.js';
import { nosqlInjection } from './nosql-injection.js';
import { nullDeref } from './null-deref.js';
import { offByOne } from './off-by-one.js';
import { openRedirect } from './open-redirect.js';
import { other } from './other.js';
import { pathTraversal } from './path-traversal.js';
import { performance } from './performance.js';
import { privilegeEscalation } from './privilege-escalation.js';
import { prototypePollution } from './prototype-pollution.js';
import { raceCondition } from './race-condition.js';
import { redos } from './redos.js';
import { resourceLeak } from './resource-leak.js';
import { sensitiveDataLogging } from './sensitive-data-logging.js';
import { sqlInjection } from './sql-injection.js';
import { ssrf } from './ssrf.js';
import { staleDocstring } from './stale-docstring.js';
import { syntaxError } from './syntax-error.js';
import { templateInjection } from './template-injection.js';
import { typeConfusion } from './type-confusion.js';
import { uncheckedReturn } from './unchecked-return.js';
import { vulnerableDependency } from './vulnerable-dependency.js';
import { weakCrypto } from './weak-crypto.js';
import { xpathInjection } from './xpath-injection.js';
import { xss } from './xss.js';
import { xxe } from './xxe.js';

/** Every rule, in the order of the docs. Where two share a CWE number, an imported result goes to the first. */
export const RULES = [
  hardcodedSecret,
  insecureDefaultPassword,
  sqlInjection,
  commandInjection,
  codeInjection,
  pathTraversal,
  xss,
  ssrf,
  openRedirect,
  nosqlInjection,
  argumentInjection,
  templateInjection,
  ldapInjection,
  xpathInjection,
  headerInjection,
  xxe,
  prototypePollution,
  redos,
  weakCrypto,
  insecureRandom,
  brokenTls,
  sensitiveDataLogging,
  infoDisclosure,
  nullDeref,
  offByOne,
  missingImport,
  syntaxError,
  brokenReference,
  missingAwait,
  raceCondition,
  uncheckedReturn,
  typeConfusion,
  resourceLeak,
  logicError,
  performance,
  denialOfService,
  brokenAccessControl,
  missingAuth,
  privilegeEscalation,
  insecureJwt,
  massAssignment,
  csrf,
  insecureCors,
  dependencyConfusion,
  insecureWorkflow,
  vulnerableDependency,
  insecureDeserialization,
  missingDocstring,
  staleDocstring,
  other,
] as const;
