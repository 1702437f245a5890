import { entryOf } from '../identity.js';
import { type FunctionDefinition, partsOf } from '../ir.js';
import type { Finding, Invocation, Machine } from '../machine.js';
import { contentsOf, someHeld } from '../state/contents.js';
import { closuresOf, objectsOf } from '../state/refs.js';
import type { Taint } from '../state/taint.js';
import { type Value, withNames } from '../state/value.js';
import { argumentsAt } from './arguments.js';
import { uncertain } from './certainty.js';

// What keeps a request to an address from input from being a certain forgery: a guard in the client, or a setting.

/** The options by which a client is told how to connect. */
const HOOK =
  /^(Control(Context)?|Dial(TLS)?(Context)?|[tT]ransport|(https?A|a)gent|dispatcher|lookup|connect(or)?|createConnection|adapter)$/;
/** The calls that install such a hook. */
const INSTALLS_HOOK = /^(mount|dns|socketFactory|setDnsResolver|add(Network)?Interceptor)$/;
const MAKES_CLIENT = /(Client|Session|Agent|Transport|Connector)$|^(create|extend)$/;
/** These send a request that an earlier call has built. */
const SENDS = /^(Do|RoundTrip|send|sendAsync|execute|newCall)$/;
const BUILDS_REQUEST = /Request|^(uri|url|newBuilder|Http[A-Z]\w+)$/;
const PRIVATE_ADDRESS_TEST = /^(is_?private|is_global|isSiteLocalAddress)$/i;
const FILTERING_LIBRARY = /^(ssrf-req-filter|request-filtering-agent|advocate)\b|\/(safeurl|ssrf)\b/;

/** Made-up library names, which a client and all that is read from it carry along. */
const FILTERED = '#filtered';
const HOOKED = '#hooked';
type Guard = typeof FILTERED | typeof HOOKED;

const SETTING = /hook|notif|integration|setting|config|preference|subscription|channel/i;
const SIGNED_IN = /login|logged_?in|signed_?in|auth(?!or)|authoriz|permission|current_?user|^user$|principal/i;
const STORES = /^(save|create|insert|update|upsert|persist|commit)/i;

function strongest(guards: (Guard | undefined)[]): Guard | undefined {
  return guards.includes(FILTERED) ? FILTERED : guards.find(Boolean);
}

function mentions(m: Machine, definition: FunctionDefinition, words: RegExp): boolean {
  const search = (): boolean => [...partsOf(definition)].some((part) => typeof part === 'string' && words.test(part));
  return m.remember(definition, words.source, search) ?? false;
}

/** For a value that is given as a hook. */
function guardOfHook(m: Machine, hook: Value): Guard | undefined {
  const functions = [
    ...closuresOf(hook).map(({ definition }) => definition),
    ...objectsOf(hook).flatMap(({ type }) => type?.definition.methods ?? []),
  ];
  if (functions.some((definition) => mentions(m, definition, PRIVATE_ADDRESS_TEST))) return FILTERED;
  const isUnknown = hook.isOpen && hook.names.length + hook.refs.length === 0;
  return functions.length > 0 || isUnknown || objectsOf(hook).some(({ type }) => type) ? HOOKED : undefined;
}

/** The guard that a client, a transport or a set of options holds. */
function guardIn(m: Machine, value: Value): Guard | undefined {
  const guards: (Guard | undefined)[] = [];
  someHeld(value, (held) => {
    for (const { text } of held.names) {
      if (text.startsWith(FILTERED) || FILTERING_LIBRARY.test(text)) guards.push(FILTERED);
      else if (text.startsWith(HOOKED)) guards.push(HOOKED);
    }
    for (const object of objectsOf(held))
      for (const [key, field] of contentsOf(object).fields) if (HOOK.test(key)) guards.push(guardOfHook(m, field));
    return false;
  });
  return strongest(guards);
}

function guardOfCall(m: Machine, invocation: Invocation): Guard | undefined {
  const hooks = [...(invocation.keywords ?? [])].filter(([key]) => HOOK.test(key));
  return strongest([
    ...argumentsAt(invocation, ['receiver', 'all']).map((value) => guardIn(m, value)),
    ...hooks.map(([, hook]) => guardOfHook(m, hook)),
  ]);
}

function guarded(m: Machine, value: Value, guard: Guard | undefined): Value {
  return guard ? withNames(value, m.library.resolve(guard)) : value;
}

/** A method such as `dialer.DialContext` takes its dialer's guard with it. */
export function withGuardOf(m: Machine, owner: Value, name: string, member: Value): Value {
  return owner.refs.length > 0 && HOOK.test(name) ? guarded(m, member, guardIn(m, owner)) : member;
}

/** The findings of the latest request in this entry point. */
function latestRequest(m: Machine): Finding[] {
  const last = m.findings.at(-1);
  if (last?.rule !== 'ssrf' || entryOf(last.taint?.origin.frame) !== entryOf(m.frame)) return [];
  const start = m.findings.findLastIndex(
    ({ rule, line, path }) => rule !== last.rule || line !== last.line || path !== last.path,
  );
  return m.findings.slice(start + 1);
}

/** Follows a guard into the client that a library call makes, and applies it to the request that the call sends. */
export function afterClientCall(
  m: Machine,
  name: string,
  invocation: Invocation,
  result: Value,
  reported: number,
): Value {
  const sent = m.findings.length > reported || SENDS.test(name) ? latestRequest(m) : [];
  const isSent = m.findings.length > reported || BUILDS_REQUEST.test(sent[0]?.trace.identity.sink ?? '');
  const guard = sent.length > 0 && isSent ? guardOfCall(m, invocation) : undefined;
  const own = m.findings.length > reported ? sent.slice(reported - m.findings.length) : sent;
  if (guard === FILTERED) m.findings.length -= own.length;
  else if (guard) {
    const reason = 'the client connects through code that may refuse the address, and was not understood';
    for (const finding of own) finding.taint &&= uncertain(finding.taint, reason);
  }
  if (MAKES_CLIENT.test(name)) return guarded(m, result, guardOfCall(m, invocation));
  if (!INSTALLS_HOOK.test(name)) return result;
  const hook = invocation.args.at(-1);
  const installed = hook && guardOfHook(m, hook);
  const callee = invocation.node?.callee;
  if (installed && invocation.receiver && callee?.op === 'member' && callee.object.op === 'name')
    m.assign(callee.object, guarded(m, invocation.receiver, installed));
  return guarded(m, result, installed);
}

/** A user who is signed in, or whose address is saved, may be meant to choose it: so it is with a webhook. */
export function asSetting(m: Machine, taint: Taint): Taint {
  const { definition, routes = [] } = entryOf(m.frame) ?? {};
  if (!definition) return taint;
  const names = [taint.label, ...taint.keys, definition.name, ...routes.map(({ name }) => name)];
  const isSetting =
    names.some((name) => SETTING.test(name)) && (mentions(m, definition, SIGNED_IN) || mentions(m, definition, STORES));
  return isSetting ? uncertain(taint, 'the address seems to be a setting that a user is meant to choose') : taint;
}
