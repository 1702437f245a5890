import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const GORILLA: Catalog = {
  sources: [
    {
      name: [
        'github.com/gorilla/mux.Vars',
        ...members('github.com/gorilla/websocket', 'Conn.ReadMessage Upgrader.Upgrade.ReadMessage'),
      ],
    },
    { name: members('github.com/gorilla/websocket', 'Conn.ReadJSON Upgrader.Upgrade.ReadJSON'), fills: [0] },
  ],
  propagators: [{ name: members('github.com/gorilla/schema', 'NewDecoder.Decode Decoder.Decode'), from: [1], to: 0 }],
};
