import type { Secret } from './secret.js';

const BEGIN = /-----BEGIN ?(?:[A-Z0-9]{2,12} )?PRIVATE KEY(?: BLOCK)?-----/g;
const MAX_KEY_LENGTH = 16_384;
const BASE64_LINE = /[A-Za-z0-9+/]{40}/;
const BASE64_LINES = /^(?:(?:\\[rn]|[\s"'+,]){0,40}[A-Za-z0-9+/=]{16,})+/;

/** PEM private keys: in a file of their own, in JSON, or in string literals joined over several lines. */
export function findPrivateKeys(text: string): Secret[] {
  const secrets: Secret[] = [];
  for (const begin of text.matchAll(BEGIN)) {
    const start = begin.index + begin[0].length;
    const following = text.slice(start, start + MAX_KEY_LENGTH);
    const marker = following.search(/-----(?:END|BEGIN)/);
    const isClosed = marker >= 0 && following.startsWith('-----END', marker);
    // A key that was pasted without its last line is still a key.
    const body = isClosed ? following.slice(0, marker) : (BASE64_LINES.exec(following)?.[0] ?? '');
    // Code that builds or strips the markers has no key between them.
    if (!BASE64_LINE.test(body.slice(0, 300))) continue;
    const end = start + body.trimEnd().length;
    const first = end - body.trim().length;
    secrets.push({ start: first, end, kind: 'private-key', label: 'private key', contextStart: begin.index });
  }
  return secrets;
}
