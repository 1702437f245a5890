import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const CONNECTION = [{ argument: 0, equals: ['connection'] }];
const SOCKET = 'ws.ServerSocket';

export const SOCKETS: Catalog = {
  handlers: [
    { via: 'call', name: '*.on', when: CONNECTION, parameters: [SOCKET, 'http.IncomingMessage'] },
    {
      via: 'call',
      name: `${SOCKET}.on`,
      unless: [{ argument: 0, matches: '^(error|close|end|disconnect(ing)?)$' }],
      inputs: true,
    },
  ],
  sources: [{ name: members(`${SOCKET}.handshake`, 'query auth headers') }],
};
