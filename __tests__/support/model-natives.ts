// The APIs that are not OpenAI's. Their models always think, and sign what they thought.
import { createHash } from 'node:crypto';
import { apiError } from './model-rules.js';

const MAX_CACHE_MARKS = 4;
const THOUGHT = 'Let me see.';

const sign = (...parts) => createHash('sha256').update(JSON.stringify(parts)).digest('base64');
const blocksOf = (messages, role) =>
  messages.filter((one) => one.role === role).flatMap((one) => one.content ?? one.parts);
const textsOf = (blocks = []) => blocks.flatMap((block) => block.text ?? []);
const countOf = (body, key) => JSON.stringify(body).split(`"${key}":`).length - 1;
const inputOf = (toolCall) => JSON.parse(toolCall.arguments);

/** A later step of a conversation finds the marked prefix in the cache. */
const cachedOf = (call, input, mark) => (call.toolResults.length > 0 && countOf(call.body, mark) ? input >> 1 : 0);

/** Claude's thinking is bound to the tools and instructions that came before it. */
const claudeSignature = (call) => sign(call.tools, call.instructions);

function refuseAsClaude(call, { signatures, toolUses, marks }) {
  if (marks > MAX_CACHE_MARKS) return apiError(400, 'A maximum of 4 blocks with cache_control may be provided.');
  if (signatures.length < toolUses) return apiError(400, 'messages.1.content.0.type: Expected `thinking`');
  if (signatures.some((signature) => signature !== claudeSignature(call))) {
    return apiError(400, 'messages.1.content.0: Invalid `signature` in `thinking` block');
  }
  if (call.body.messages.at(-1).role !== 'user') return apiError(400, 'The conversation must end with a user message.');
}

const anthropic = {
  route: /^messages$/,
  hasKey: (headers) => headers['x-api-key'] && headers['anthropic-version'],
  wrapError: (error) => ({ ...error, body: { type: 'error', ...error.body } }),
  describe({ system, messages, tools = [], output_config, max_tokens }) {
    const user = blocksOf(messages, 'user');
    return {
      api: 'anthropic',
      instructions: textsOf(system).join('\n'),
      user: textsOf(user),
      assistant: textsOf(blocksOf(messages, 'assistant')),
      toolResults: user.flatMap((block) => (block.type === 'tool_result' ? block.content : [])),
      tools: tools.map((tool) => tool.name),
      schema: output_config?.format?.schema ?? tools.find((tool) => tool.name === 'json')?.input_schema,
      maxOutputTokens: max_tokens,
    };
  },
  refuse(call) {
    const { body } = call;
    if (!body.max_tokens) return apiError(400, 'max_tokens: Field required');
    if ('temperature' in body) return apiError(400, '`temperature` is deprecated for this model.');
    if (/"(minimum|maximum|minLength|maxLength)":/.test(JSON.stringify(body.output_config ?? {}))) {
      return apiError(400, 'output_config.format.schema: numeric and length constraints are not supported');
    }
    const said = blocksOf(body.messages, 'assistant');
    return refuseAsClaude(call, {
      signatures: said.flatMap((block) => block.signature ?? []),
      toolUses: said.filter((block) => block.type === 'tool_use').length,
      marks: countOf(body, 'cache_control'),
    });
  },
  respond(call, { text, toolCall, id, input, output, cutOff, finish }) {
    const cached = cachedOf(call, input, 'cache_control');
    return {
      type: 'message',
      id: 'msg_1',
      model: call.body.model,
      content: [
        { type: 'thinking', thinking: THOUGHT, signature: claudeSignature(call) },
        toolCall ? { type: 'tool_use', id, name: toolCall.name, input: inputOf(toolCall) } : { type: 'text', text },
      ],
      stop_reason: finish ? 'refusal' : cutOff ? 'max_tokens' : toolCall ? 'tool_use' : 'end_turn',
      usage: { input_tokens: input - cached, cache_read_input_tokens: cached, output_tokens: output },
    };
  },
};

const google = {
  route: /^models\/[^/]+:generateContent$/,
  hasKey: (headers) => headers['x-goog-api-key'],
  wrapError: (error) => ({ ...error, body: { error: { ...error.body.error, code: error.status, status: 'FAILED' } } }),
  describe({ systemInstruction, contents, tools = [], generationConfig }) {
    const user = blocksOf(contents, 'user');
    const functions = tools.flatMap((tool) => tool.functionDeclarations);
    return {
      api: 'google',
      instructions: textsOf(systemInstruction?.parts).join('\n'),
      user: textsOf(user),
      assistant: textsOf(blocksOf(contents, 'model')),
      toolResults: user.flatMap((part) => part.functionResponse?.response.content ?? []),
      tools: functions.map((tool) => tool.name),
      schema:
        generationConfig.responseJsonSchema ??
        generationConfig.responseSchema ??
        functions.find((tool) => tool.name === 'json'),
      maxOutputTokens: generationConfig.maxOutputTokens,
    };
  },
  refuse({ body }) {
    if (blocksOf(body.contents, 'model').some((part) => part.functionCall && part.thoughtSignature !== sign(THOUGHT))) {
      return apiError(400, 'Function call is missing a thought_signature in functionCall parts.');
    }
  },
  respond(call, { text, toolCall, input, output, cutOff, finish }) {
    const part = toolCall ? { functionCall: { name: toolCall.name, args: inputOf(toolCall) } } : { text };
    return {
      candidates: [
        {
          content: { role: 'model', parts: [{ ...part, thoughtSignature: sign(THOUGHT) }] },
          finishReason: finish ? 'SAFETY' : cutOff ? 'MAX_TOKENS' : 'STOP',
        },
      ],
      usageMetadata: {
        promptTokenCount: input,
        cachedContentTokenCount: call.toolResults.length > 0 ? input >> 1 : 0,
        candidatesTokenCount: output,
        thoughtsTokenCount: 3,
      },
    };
  },
};

const bedrock = {
  route: /^model\/[^/]+\/converse$/,
  hasKey: ({ authorization = '' }) =>
    /^(Bearer .|AWS4-HMAC-SHA256 Credential=.+\/bedrock\/aws4_request)/.test(authorization),
  wrapError: (error) => ({ ...error, body: { message: error.body.error.message } }),
  describe({ system, messages, toolConfig, additionalModelRequestFields, inferenceConfig }) {
    const user = blocksOf(messages, 'user');
    const tools = (toolConfig?.tools ?? []).map((tool) => tool.toolSpec);
    return {
      api: 'bedrock',
      instructions: textsOf(system).join('\n'),
      user: textsOf(user),
      assistant: textsOf(blocksOf(messages, 'assistant')),
      toolResults: user.flatMap((block) => textsOf(block.toolResult?.content)),
      tools: tools.map((tool) => tool.name),
      schema:
        additionalModelRequestFields?.output_config?.format?.schema ??
        tools.find((tool) => tool.name === 'json')?.inputSchema,
      maxOutputTokens: inferenceConfig.maxTokens,
    };
  },
  refuse(call) {
    const { body } = call;
    if (countOf(body, 'toolUse') > 0 && !body.toolConfig) {
      return apiError(400, 'The toolConfig field must be defined when using toolUse and toolResult content blocks.');
    }
    if (body.messages.some(({ role }, index) => role !== (index % 2 ? 'assistant' : 'user'))) {
      return apiError(400, 'A conversation must alternate between user and assistant roles.');
    }
    const marks = countOf(body, 'cachePoint');
    if (marks > 0 && !/claude|nova/.test(call.url)) {
      return apiError(403, 'You invoked an unsupported model or your request did not allow prompt caching.');
    }
    const said = blocksOf(body.messages, 'assistant');
    return refuseAsClaude(call, {
      signatures: said.flatMap((block) => block.reasoningContent?.reasoningText.signature ?? []),
      toolUses: said.filter((block) => block.toolUse).length,
      marks,
    });
  },
  respond(call, { text, toolCall, id, input, output, cutOff, finish }) {
    const cached = cachedOf(call, input, 'cachePoint');
    const content = [
      { reasoningContent: { reasoningText: { text: THOUGHT, signature: claudeSignature(call) } } },
      toolCall ? { toolUse: { toolUseId: id, name: toolCall.name, input: inputOf(toolCall) } } : { text },
    ];
    return {
      output: { message: { role: 'assistant', content } },
      stopReason: finish ? 'guardrail_intervened' : cutOff ? 'max_tokens' : toolCall ? 'tool_use' : 'end_turn',
      usage: {
        inputTokens: input - cached,
        cacheReadInputTokens: cached,
        outputTokens: output,
        totalTokens: input + output,
      },
    };
  },
};

export const NATIVE_APIS = { anthropic, google, bedrock };
