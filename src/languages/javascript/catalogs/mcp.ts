import type { Catalog } from '../../../core/catalog.js';
import { EXECUTION_RULES, members } from '../../../flow/catalog-rows.js';

const SERVER = '@modelcontextprotocol/sdk/server';
const ARGUMENTS = 'mcp.ToolArguments';

export const MCP: Catalog = {
  handlers: [
    {
      via: 'call',
      name: members([`${SERVER}/mcp.js.McpServer`, '*.server'], 'tool registerTool'),
      parameters: [ARGUMENTS],
    },
    { via: 'call', name: '*.setRequestHandler', parameters: ['mcp.CallToolRequest'] },
  ],
  sources: [{ name: [ARGUMENTS, 'mcp.CallToolRequest.params.arguments'], rules: EXECUTION_RULES }],
};
