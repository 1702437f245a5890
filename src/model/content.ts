import type { LanguageModelV4Content } from '@ai-sdk/provider';
import type { Message, Reply } from './call.js';
import { argumentsIn } from './reply.js';

type AssistantPart = Extract<Message, { role: 'assistant' }>['content'][number];

/** The tool through which SDKs take an answer where a schema cannot stand beside tools. */
const ANSWER_TOOL = 'json';

/** Some models leak control tokens into a tool's name, as in `functions.search<|channel|>commentary`. */
function toolNameIn(written: string): string {
  return (
    written
      .replace(/<\|.*/s, '')
      .replace(/^functions[./]/, '')
      .trim() || 'unnamed'
  );
}

/** A provider's metadata goes back to it unchanged: it holds the signatures that make a history valid. */
function partsOf(content: LanguageModelV4Content): AssistantPart[] {
  const providerOptions = content.providerMetadata;
  if (content.type === 'reasoning') return [{ type: 'reasoning', text: content.text, providerOptions }];
  if (content.type === 'text') return content.text ? [{ type: 'text', text: content.text, providerOptions }] : [];
  if (content.type !== 'tool-call') return [];
  const toolName = toolNameIn(content.toolName);
  if (toolName === ANSWER_TOOL) return [{ type: 'text', text: content.input, providerOptions }];
  const input = argumentsIn(content.input);
  return [{ type: 'tool-call', toolCallId: content.toolCallId, toolName, input, providerOptions }];
}

export function replyOf(content: LanguageModelV4Content[]): Reply {
  const parts = content.flatMap(partsOf);
  return {
    kind: 'reply',
    text: parts.map((part) => (part.type === 'text' ? part.text : '')).join(''),
    lookups: parts.flatMap((part) =>
      part.type === 'tool-call' ? [{ id: part.toolCallId, name: part.toolName, input: part.input }] : [],
    ),
    message: { role: 'assistant', content: parts },
    thought: parts.some((part) => part.type === 'reasoning'),
    cutOff: false,
  };
}
