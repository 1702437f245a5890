import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const CONNECTION = 'websockets.ServerConnection';

export const SOCKETS: Catalog = {
  handlers: [
    {
      via: 'call',
      name: members(
        ['websockets', 'websockets.server', 'websockets.asyncio.server', 'websockets.sync.server'],
        'serve',
      ),
      parameters: [CONNECTION],
    },
    // The first parameter is the session's id, which the server makes.
    {
      via: 'decorator',
      name: members(['socketio.Server', 'socketio.AsyncServer'], 'on event'),
      parameters: [null],
      inputs: true,
    },
  ],
  // Iterating over a connection yields its messages.
  sources: [
    { name: [CONNECTION, ...members('aiohttp.web.WebSocketResponse', 'data receive receive_str receive_json')] },
  ],
};
