import type { Arguments, Signature } from '../../../languages/validity.js';
import { programOf } from '../../../program/program.js';
import type { Definition, Use } from '../../../program/types.js';
import { nearestChange } from '../fault.js';
import { declarationsByKey, type EditedSource, hasErrors, openFile } from './edits.js';
import { ownerIn, showsAllMembers } from './hierarchy.js';
import type { Break, Search } from './types.js';

/** A function, with all its overloads, that takes fewer calls than it did. */
interface Narrowed {
  source: EditedSource;
  before: Signature[];
  after: Signature[];
  /** Its line at base. */
  line: number;
}

/** Why a call does not fit a signature, if it does not. */
function misfit({ parameters, takesMorePositional, takesMoreNamed }: Signature, call: Arguments): string | undefined {
  const positional = parameters.filter(({ isPositional }) => isPositional);
  if (call.positional > positional.length && !takesMorePositional) return 'passes too many arguments';
  const rest = parameters.slice(Math.min(call.positional, positional.length));
  const unknown = call.named.find((name) => !takesMoreNamed && !rest.some((each) => each.name === name));
  if (unknown) return `can no longer pass \`${unknown}\` by name`;
  const missing = rest.find(({ name, isRequired }) => isRequired && !call.named.includes(name ?? ''));
  return missing && (missing.name ? `does not pass \`${missing.name}\`` : 'passes too few arguments');
}

/** The shortest and the longest calls that a signature takes, by position and by name. */
function extremeCalls({ parameters, takesMorePositional, takesMoreNamed }: Signature): Arguments[] {
  const calls = [parameters.filter(({ isRequired }) => isRequired), parameters].flatMap((given) =>
    [given.filter(({ isPositional }) => isPositional), given.filter(({ name }) => !name)].map(({ length }) => ({
      positional: length,
      named: given.slice(length).flatMap(({ name }) => name ?? []),
    })),
  );
  if (takesMorePositional) calls.push({ positional: Number.POSITIVE_INFINITY, named: [] });
  return takesMoreNamed ? [...calls, ...calls.map((call) => ({ ...call, named: [...call.named, '*'] }))] : calls;
}

const fitsAny = (signatures: Signature[], call: Arguments): boolean => signatures.some((each) => !misfit(each, call));

/** The former names of some parameters, if nothing else has changed. Only a call that spells one can break. */
function renamedParameters([before]: Signature[], [after]: Signature[]): string[] | undefined {
  const shapeOf = (signature: Signature | undefined): string =>
    JSON.stringify(signature, (key, value) => (key === 'name' ? undefined : value));
  const names = before?.parameters.flatMap(({ name }, index) =>
    name && name !== after?.parameters[index]?.name ? name : [],
  );
  const arePositional = before?.parameters.every(({ isPositional }) => isPositional);
  return names?.length && arePositional && shapeOf(before) === shapeOf(after) ? names : undefined;
}

async function isAnySpelled(
  { change }: Search,
  { before }: EditedSource,
  callee: string,
  names: string[],
): Promise<boolean> {
  const program = programOf(change.head);
  const sources = await program.sources(before.language);
  for (const name of names) if ((await program.holding(sources, callee, name)).length > 0) return true;
  return false;
}

async function narrowedIn(search: Search, source: EditedSource): Promise<[Definition, Narrowed][]> {
  const { change } = search;
  const { oldPath, path, validity } = source;
  if (!path || !source.after || !source.changed) return [];
  const now = declarationsByKey(source.after);
  const found: [Definition, Narrowed][] = [];
  for (const [key, all] of declarationsByKey(source.before)) {
    const [olds, news] = [all, now.get(key) ?? []].map((each) =>
      each.filter(({ symbol }) => symbol.kind === 'function'),
    );
    // Only a language that tells overloads by their arity has several functions of one name.
    if (!olds || !news?.[0] || (news.length > 1 && !news[0].symbol.arity)) continue;
    const before = olds.flatMap((each) => validity.signatureOf(oldPath, each) ?? []);
    const after = news.flatMap((each) => validity.signatureOf(path, each) ?? []);
    if (before.length < olds.length || after.length < news.length) continue;
    const index = before.findIndex((each) =>
      extremeCalls(each).some((call) => fitsAny([each], call) && !fitsAny(after, call)),
    );
    const line = olds[index]?.symbol.signature.startLine;
    if (line === undefined || hasErrors(source.after)) continue;

    const { symbol } = news[0];
    const renamed = renamedParameters(before, after);
    const callee = (symbol.isConstructor && symbol.memberOf) || symbol.name;
    if (renamed && !(await isAnySpelled(search, source, callee, renamed))) continue;
    const { separateMethods, duckTyped } = source.after.language.scoping;
    // An overload may be inherited or generated, and a class may be built by other code than its constructor.
    if (symbol.isConstructor || separateMethods) {
      const owner = await ownerIn(change.head, { path, symbol });
      const declared = owner && source.after.declarationOf(owner.symbol);
      if (!declared || validity.hidesNames(path, source.after, declared)) continue;
      if (
        !symbol.isConstructor &&
        !duckTyped &&
        (validity.isBuiltIn(symbol.name, true) || !(await showsAllMembers(change.head, validity, owner)))
      )
        continue;
    }
    for (const each of news)
      found.push([
        { path, symbol: each.symbol },
        { source, before, after, line },
      ]);
  }
  return found;
}

async function misfitAt(
  { change }: Search,
  { path, line, written, target }: Use,
  narrowed: Narrowed,
): Promise<string | undefined> {
  const { source, before, after } = narrowed;
  const file = await openFile(change.head, path);
  // A line may call it twice, and then it is not known which call is meant.
  const [callee, other] =
    file?.identifiersNamed(written.name).filter((node) => node.line === line && file.calls.has(node)) ?? [];
  if (!file || !callee || other || file.language !== source.before.language) return undefined;
  const call = source.validity.argumentsOf(path, file, callee);
  if (!call || !fitsAny(before, call) || fitsAny(after, call) || source.validity.allowsAbsence(callee))
    return undefined;
  const { name, memberOf, isConstructor } = target.symbol;
  const meant = await programOf(change.head).definitions(path, { ...written, line });
  const isOnlyIt = meant.every(
    (each) =>
      each.path === target.path &&
      (isConstructor ? each.symbol.name === memberOf : each.symbol.name === name && each.symbol.memberOf === memberOf),
  );
  return meant.length > 0 && isOnlyIt && !hasErrors(file) && after[0] ? misfit(after[0], call) : undefined;
}

/** The calls that fitted a function's parameters at base, and no longer do. */
export async function findUnfittingCalls(search: Search): Promise<Break[]> {
  const { change, sources, skips, signal } = search;
  const targets = new Map<Definition, Narrowed>();
  for (const source of sources)
    for (const [each, narrowed] of await narrowedIn(search, source)) targets.set(each, narrowed);
  if (targets.size === 0) return [];
  const { uses } = await programOf(change.head).uses([...targets.keys()], { skips, signal, ignoresArity: true });
  const breaks: Break[] = [];
  for (const use of uses) {
    const narrowed = use.kind === 'call' && use.certainty === 'certain' ? targets.get(use.target) : undefined;
    const problem = narrowed && (await misfitAt(search, use, narrowed));
    if (!problem) continue;
    const { path, symbol } = use.target;
    const { changed } = narrowed.source;
    breaks.push({
      path: use.path,
      line: use.line,
      subject: `${path} ${symbol.qualifiedName}`,
      claim: `The change alters the parameters of \`${symbol.qualifiedName}\` in \`${path}\`, and this call ${problem}.`,
      cause: changed && nearestChange(changed, narrowed.line, 'old'),
    });
  }
  return breaks;
}
