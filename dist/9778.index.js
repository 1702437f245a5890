export const id = 9778;
export const ids = [9778,9567];
export const modules = {

/***/ 89778:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createClient: () => (/* binding */ createClient)
});

// EXTERNAL MODULE: ./node_modules/ai/dist/index.js + 7 modules
var dist = __webpack_require__(20839);
// EXTERNAL MODULE: ./node_modules/ai/node_modules/@ai-sdk/provider-utils/dist/index.js
var provider_utils_dist = __webpack_require__(72005);
// EXTERNAL MODULE: ./node_modules/ai/node_modules/@ai-sdk/provider/dist/index.js
var provider_dist = __webpack_require__(86789);
// EXTERNAL MODULE: ./.bundle-work/lib/core/errors.js
var errors = __webpack_require__(85171);
// EXTERNAL MODULE: ./.bundle-work/lib/model/call.js
var model_call = __webpack_require__(55960);
// EXTERNAL MODULE: ./.bundle-work/lib/model/providers.js
var providers = __webpack_require__(2096);
// EXTERNAL MODULE: ./.bundle-work/lib/model/refusal.js
var refusal = __webpack_require__(77262);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 1 modules
var schemas = __webpack_require__(80737);
;// CONCATENATED MODULE: ./.bundle-work/lib/model/transport.js

/** No reply within any output allowance comes near this. */
const MAX_RESPONSE_BYTES = 2 * 1024 * 1024;
const tokenCount = coerce/* number */.ai().nonnegative().optional().catch(undefined);
const toolCall = schemas/* looseObject */._H3({
    type: schemas/* literal */.euz('function').catch('function'),
    function: schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        arguments: schemas/* unknown */.L5J().transform((given) => (typeof given === 'string' ? given : JSON.stringify(given ?? {}))),
    }),
});
/** The SDKs reject a whole response over one odd field that Sentinel does not need. */
const chatCompletion = schemas/* object */.Ikc({
    choices: schemas/* array */.YOg(schemas/* object */.Ikc({
        index: schemas/* number */.aig().catch(0),
        finish_reason: schemas/* string */.YjP().nullish(),
        message: schemas/* object */.Ikc({
            content: schemas/* string */.YjP().nullish(),
            refusal: schemas/* string */.YjP().nullish(),
            tool_calls: schemas/* array */.YOg(toolCall).nullish(),
        }),
    })),
    usage: schemas/* object */.Ikc({ prompt_tokens: tokenCount, completion_tokens: tokenCount }).optional().catch(undefined),
});
function tidyCompletion(text, forcesTool) {
    const completion = chatCompletion.safeParse(JSON.parse(text)).data;
    if (!completion)
        return text;
    for (const { message } of completion.choices) {
        // Groq's SDK takes a reply beside tools only through its `json` tool, and discards one that is written as text.
        if (forcesTool && !message.tool_calls?.length) {
            message.tool_calls = [{ type: 'function', function: { name: 'json', arguments: message.content || ' ' } }];
        }
    }
    return JSON.stringify(completion);
}
async function readBounded(body) {
    const chunks = [];
    let bytes = 0;
    for await (const chunk of body ?? []) {
        bytes += chunk.length;
        if (bytes > MAX_RESPONSE_BYTES)
            throw new Error('its reply passed 2 MiB and was cut off');
        chunks.push(chunk);
    }
    return Buffer.concat(chunks).toString();
}
/** Where `fetch` keeps its connections and proxy settings. Importing undici to ask for it would slow every start. */
const GLOBAL_DISPATCHER = Symbol.for('undici.globalDispatcher.1');
/** Node gives up on a server that is silent for 300 s, as a local model may well be. */
const patientDispatcher = {
    dispatch: (options, handler) => Reflect.get(globalThis, GLOBAL_DISPATCHER).dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler),
};
/** The `fetch` for the SDKs: only the caller's deadline ends a wait, and a response has a bounded size. */
const transport = async (url, init) => {
    const response = await fetch(url, { ...init, dispatcher: patientDispatcher });
    const text = await readBounded(response.body);
    const { status, statusText } = response;
    const headers = [...response.headers];
    if (!response.ok)
        return new Response(text || null, { status, statusText, headers });
    if (!text.trimStart().startsWith('{'))
        throw new Error('it did not answer with JSON; check SENTINEL_LLM_BASE_URL');
    const forcesTool = JSON.parse(String(init?.body)).tool_choice === 'required';
    return new Response(tidyCompletion(text, forcesTool), { headers });
};

;// CONCATENATED MODULE: ./.bundle-work/lib/model/client.js






/** Below this allowance, a reasoning model would spend all of it on thinking. */
const ROOM_TO_THINK = 3000;
function outputOf({ dialect, role, schema, tools }) {
    // Several servers refuse JSON mode beside tools, and the instructions ask for JSON anyway.
    if (dialect.format === 'text' || (dialect.format === 'json' && tools.length > 0))
        return dist.Output.text();
    const output = dialect.format === 'json' ? dist.Output.json() : dist.Output.object({ schema: (0,provider_utils_dist/* jsonSchema */.Og)(schema), name: role });
    // The SDK would reject a whole reply for one fault in it. `reply.ts` saves what it can.
    return { ...output, parseCompleteOutput: async ({ text }) => text };
}
function toolSetOf({ tools }) {
    if (tools.length === 0)
        return undefined;
    return Object.fromEntries(tools.map(({ name, description, schema }) => [name, { description, inputSchema: (0,provider_utils_dist/* jsonSchema */.Og)(schema) }]));
}
function tuningOf({ provider }, name, outputTokens) {
    const reasoning = outputTokens < ROOM_TO_THINK ? 'low' : 'medium';
    if (provider === 'openai' || (provider === 'groq' && name.includes('gpt-oss')))
        return { reasoning };
    return { temperature: 0.1 };
}
function failureOf(error, masker) {
    if (!provider_dist/* APICallError */.hL.isInstance(error))
        return { kind: 'rejected', message: (0,errors/* messageOf */.bD)(error) };
    if (error.statusCode === undefined)
        return { kind: 'unreachable', message: (0,errors/* messageOf */.bD)(error.cause ?? error) };
    if (error.statusCode < 300)
        return { kind: 'rejected', message: 'its response is not a completion' };
    return (0,refusal/* readRefusal */.n)(error.statusCode, masker.mask(error.responseBody ?? ''), error.responseHeaders ?? {});
}
/** Sends one request through the AI SDK. It neither retries nor runs tools, so that every request is scheduled. */
async function createClient(endpoint, name, masker) {
    // The SDK prints advice for its developers on the user's terminal otherwise.
    globalThis.AI_SDK_LOG_WARNINGS = false;
    const model = await (0,providers/* loadLanguageModel */.Su)(endpoint, name, transport);
    return async (call, outputTokens, abortSignal) => {
        try {
            const result = await (0,dist.generateText)({
                model,
                instructions: (0,model_call/* instructionsOf */.Jk)(call),
                messages: call.messages,
                tools: toolSetOf(call),
                output: outputOf(call),
                maxOutputTokens: outputTokens,
                maxRetries: 0,
                abortSignal,
                providerOptions: (0,providers/* usesResponsesApi */.dM)(endpoint) ? { openai: { store: false } } : {},
                ...(call.dialect.tuning && tuningOf(endpoint, name, outputTokens)),
            });
            return {
                kind: 'reply',
                text: result.text,
                lookups: result.toolCalls.map(({ toolCallId, toolName, input }) => ({ id: toolCallId, name: toolName, input })),
                messages: result.response.messages.filter((message) => message.role === 'assistant'),
                cutOff: result.finishReason === 'length',
                inputTokens: result.usage.inputTokens,
                outputTokens: result.usage.outputTokens,
                headers: result.response.headers,
            };
        }
        catch (error) {
            return failureOf(error, masker);
        }
    };
}


/***/ }),

/***/ 49567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports string, boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80737);


function string(params) {
    return core._coercedString(schemas.ZodString, params);
}
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodNumber */ .rSt, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
