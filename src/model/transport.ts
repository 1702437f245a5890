import { getProxyUrl } from '@actions/http-client/lib/proxy';
import type { Dispatcher } from 'undici';
import { UsageError } from '../core/errors.js';
import type { Endpoint } from '../core/operator.js';
import { addressOf } from './providers/index.js';
import type { Connection } from './providers/types.js';

/** No reply within any output allowance comes near this. */
const MAX_RESPONSE_BYTES = 2 * 1024 * 1024;

/** Where `fetch` keeps its connections. Importing undici to ask for it would slow every start. */
const GLOBAL_DISPATCHER = Symbol.for('undici.globalDispatcher.1');

async function readBounded(body: AsyncIterable<Uint8Array> | null): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_RESPONSE_BYTES) throw new Error('its reply passed 2 MiB and was cut off');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** The proxy is chosen by the code that chooses it for calls to GitHub. */
export async function proxyFor(base: string): Promise<Dispatcher | undefined> {
  const url = getProxyUrl(new URL(base));
  if (!url) return undefined;
  if (!['http:', 'https:'].includes(url.protocol)) {
    throw new UsageError('HTTPS_PROXY and HTTP_PROXY must start with http:// or https://.');
  }
  return new (await import('undici')).ProxyAgent(url.href);
}

async function dispatcherFor(base: string): Promise<Pick<Dispatcher, 'dispatch'>> {
  const proxy = await proxyFor(base);
  return {
    // Node gives up on a server that is silent for 300 s, as a local model may well be.
    dispatch: (options, handler) =>
      (proxy ?? Reflect.get(globalThis, GLOBAL_DISPATCHER)).dispatch(
        { ...options, headersTimeout: 0, bodyTimeout: 0 },
        handler,
      ),
  };
}

/** What an SDK needs to reach a server. Only the caller's deadline ends a wait, and a response has a bounded size. */
export async function connectionTo(endpoint: Endpoint, model: string): Promise<Connection> {
  const address = addressOf(endpoint);
  const dispatcher = await dispatcherFor(address.base);
  const transport: typeof fetch = async (target, init) => {
    const url = new URL(String(target));
    for (const [name, value] of address.query) url.searchParams.set(name, value);
    const response = await fetch(url, { ...init, dispatcher } as RequestInit);
    const text = await readBounded(response.body);
    const { status, statusText, headers } = response;
    return new Response(text || null, { status, statusText, headers });
  };
  const settings = { baseURL: address.base, apiKey: endpoint.apiKey ?? 'none', fetch: transport };
  return { endpoint, address, model, settings };
}
