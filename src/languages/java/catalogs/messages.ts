import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const SPRING = 'org.springframework';

/** WebSocket messages and the arguments of GraphQL resolvers. */
export const MESSAGES: Catalog = {
  handlers: [
    {
      via: 'decorator',
      name: [
        `${SPRING}.messaging.handler.annotation.MessageMapping`,
        'javax.websocket.OnMessage',
        'jakarta.websocket.OnMessage',
      ],
      inputs: true,
    },
  ],
  sources: [
    { name: `${SPRING}.web.socket.TextMessage.getPayload` },
    {
      name: [
        `${SPRING}.graphql.data.method.annotation.Argument`,
        'com.netflix.graphql.dgs.InputArgument',
        `${SPRING}.messaging.handler.annotation.DestinationVariable`,
      ],
      via: 'annotation',
    },
    { name: members('graphql.schema.DataFetchingEnvironment', 'getArgument getArguments') },
  ],
};
