import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

export const ROLES = ['bug', 'security', 'docs', 'verifier', 'fixer'] as const;
export type Role = (typeof ROLES)[number];

export interface MeteredCall {
  role: Role;
  /** The request's bytes over four. */
  tokens: number;
  body: ChatRequest;
}

interface ChatRequest {
  messages: { role: string; content: string | { text?: string }[] | null }[];
}

export interface Meter {
  url: string;
  calls: MeteredCall[];
  close(): void;
}

const NOTHING_FOUND = JSON.stringify({
  id: 'none',
  created: 1,
  model: 'none',
  choices: [{ index: 0, message: { role: 'assistant', content: '{"findings":[]}' }, finish_reason: 'stop' }],
});

/** A prompt names its role outside the fenced repository text. */
function roleOf({ messages }: ChatRequest): Role {
  const text = messages
    .filter(({ role }) => role !== 'assistant' && role !== 'tool')
    .flatMap(({ content }) => (Array.isArray(content) ? content.map((part) => part.text) : content))
    .join('\n')
    .replace(/<(data-\w{16})>\n[\s\S]*?\n<\/\1>/g, '');
  return ROLES.find((role) => text.includes(`You are the ${role} `)) ?? 'fixer';
}

/**
 * A loopback Chat Completions address that keeps each request and passes it on to `addressOf` its role.
 * With no address it answers by itself, and finds nothing.
 */
export async function startMeter(addressOf?: (role: Role) => string): Promise<Meter> {
  const calls: MeteredCall[] = [];
  const server = createServer(async (request, response) => {
    const bytes = await buffer(request);
    const body: ChatRequest = JSON.parse(bytes.toString());
    const role = roleOf(body);
    calls.push({ role, tokens: Math.round(bytes.length / 4), body });
    if (!addressOf) return void response.writeHead(200, { 'content-type': 'application/json' }).end(NOTHING_FOUND);
    const url = new URL(`${addressOf(role).replace(/\/$/, '')}/chat/completions`);
    const headers = { ...request.headers, host: url.host };
    (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, { method: 'POST', headers, agent: false }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)),
    )
      .on('error', () => response.destroy())
      .end(bytes);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    calls,
    close: () => server.close().closeAllConnections(),
  };
}
