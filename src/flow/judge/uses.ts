import { type FunctionDefinition, partsOf } from '../ir.js';
import type { Rows } from '../library.js';
import type { Invocation, Machine } from '../machine.js';
import { deepTaints } from '../state/contents.js';
import { isProof } from '../state/facts.js';
import { isWeakValue, newTaint, type Taint, withStep } from '../state/taint.js';
import { type Value, withTaints } from '../state/value.js';
import { applies, argumentsAt } from './arguments.js';
import { PASSED } from './checks.js';
import { judgeStored } from './comparisons.js';
import { namesCredential, namesSecret } from './names.js';
import type { Site } from './rows.js';

const SECURITY_WORD = /passw(or)?d|credential|secret/i;
const HARMLESS_HASH_WORD = /etag|checksum|cache|gravatar|fingerprint|pwned|breach|throttl|rate_?limit|bucket/i;
/** These protocols prescribe an algorithm that is broken for other uses. */
const PROTOCOL =
  /ntlm|websocket_?(accept|key|handshake)|digest_?auth|oauth_?1|radius|mschap|native_?password|cram_?md5/i;

/** Whether the value is the answer of a test. Input that has only passed one is not. */
function isAnswer({ implies, taints }: Value): boolean {
  if (!implies) return false;
  const facts = [...implies.ifTrue, ...implies.ifFalse];
  // What a look-up returns implies that its key was found, and is no answer for that.
  const isLookedUp = implies.ifFalse.length === 0 && facts.length > 0 && facts.every(({ id }) => id.includes(PASSED));
  return taints.length === 0 ? !isLookedUp : facts.every(isProof);
}

/** What is read under the name of a secret is one, unless it is a constant or an object. */
export function asSecret(m: Machine, value: Value, name: string, line: number): Value {
  if (!value.isOpen || value.refs.length > 0 || !namesSecret(name)) return value;
  if (value.taints.some(({ kind }) => kind === 'secret') || value.constants.length > 0 || isAnswer(value)) return value;
  if (value.taints.some(({ kind }) => kind === 'hash')) return value;
  return withTaints(value, [newTaint('secret', `secret ${name}`, name, m.origin(line, `\`${name}\` holds a secret.`))]);
}

export function reportWeakValue(m: Machine, taint: Taint, line: number, use: string): void {
  if (taint.kind === 'hash' && followsProtocol(m)) return;
  const { path, line: drawn } = taint.origin;
  const rule = taint.kind === 'hash' ? 'weak-crypto' : 'insecure-random';
  const used = withStep(taint, m.path, line, `It is used for \`${use}\`.`);
  m.report({ rule, path, line: drawn, endLine: drawn, name: use, taint: used }, { sink: taint.label });
}

/** Reports weak randomness or hashing that ends up under the name of a credential. */
export function judgeName(m: Machine, value: Value, name: string, line: number): void {
  if (!value.isOpen && value.refs.length === 0) return;
  if (!namesCredential(name)) {
    judgeStored(m, value, name, line);
    return;
  }
  // The value may come from a helper that we passed over.
  if (value.taints.length === 0 && value.refs.length === 0 && m.skippedAtLine === line) m.notice('inconclusive');
  const isText = value.refs.every((ref) => ref.kind === 'object' && ref.shape !== 'instance' && ref.shape !== 'map');
  for (const taint of isText ? deepTaints(value).filter(isWeakValue) : []) reportWeakValue(m, taint, line, name);
}

/** Whether the running code implements a protocol that leaves it no choice of algorithm. */
export function followsProtocol(m: Machine): boolean {
  const names = [
    m.path,
    m.frame.definition?.name,
    m.scope.nearest(({ owner }) => owner !== undefined)?.owner?.definition.name,
  ];
  return names.some((name) => PROTOCOL.test(name ?? ''));
}

/** Whether a function makes a key for a cache or the like, for which a salt is no secret that the hash must keep. */
function makesLookupKey(definition: FunctionDefinition): boolean {
  return [...partsOf(definition)].some((part) => typeof part === 'string' && HARMLESS_HASH_WORD.test(part));
}

/** The word by which a function shows that it handles credentials. */
function securityWordIn(definition: FunctionDefinition | undefined): string | undefined {
  const words = [...partsOf(definition)].filter((part) => typeof part === 'string');
  if (words.some((word) => HARMLESS_HASH_WORD.test(word))) return undefined;
  return words.map((word) => SECURITY_WORD.exec(word)?.[0]).find(Boolean);
}

/** Marks the result of a weak generator or digest, and reports a digest that is fed a secret. */
export function applyWeakValues(m: Machine, rows: Rows, value: Value, site: Site & { invocation: Invocation }): Value {
  const { line, label, invocation } = site;
  if (rows.weakValues.length === 0 && !invocation.receiver?.taints.length) return value;
  if (rows.weakValues.some(({ when }) => when)) m.notice('inconclusive');
  const row = rows.weakValues.find((each) => applies(each, invocation));
  const message = `\`${label}\` is ${row?.kind === 'hash' ? 'a broken hash' : 'predictable'}.`;
  const made = row && newTaint(row.kind, `${row.kind} ${line}`, label, m.origin(line, message));
  const digest = made?.kind === 'hash' ? made : invocation.receiver?.taints.find(({ kind }) => kind === 'hash');
  if (digest) {
    const secret = argumentsAt(invocation)
      .flatMap((each) => deepTaints(each))
      .find(({ kind }) => kind === 'secret');
    const { definition } = m.frame;
    const word = made && definition && m.remember(definition, 'security word', () => securityWordIn(definition));
    const isSalt =
      secret &&
      definition &&
      !/pass/i.test(secret.label) &&
      m.remember(definition, 'lookup key', () => makesLookupKey(definition));
    const use = isSalt || HARMLESS_HASH_WORD.test(definition?.name ?? '') ? undefined : (secret?.label ?? word);
    if (use) reportWeakValue(m, digest, line, use);
  }
  if (made) m.notice('source');
  return made ? withTaints(value, [made]) : value;
}
