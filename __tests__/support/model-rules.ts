// What the real services refuse. Each function returns an error to send, or undefined.

export function apiError(status, message, extra = {}, headers = {}) {
  return { status, headers, body: { error: { message, type: 'invalid_request_error', ...extra } } };
}

function strictFault(schema, at) {
  const banned = ['allOf', 'oneOf', 'not', 'if'].find((keyword) => keyword in schema);
  if (banned) return `In context=${at}, '${banned}' is not permitted`;
  const properties = Object.entries(schema.properties ?? {});
  if (schema.type === 'object') {
    if (schema.additionalProperties !== false) return `In context=${at}, 'additionalProperties' must be false`;
    const optional = properties.find(([name]) => !schema.required?.includes(name));
    if (optional) return `In context=${at}, 'required' must list every property. Missing '${optional[0]}'`;
  }
  const children = [...properties, ...Object.entries(schema.anyOf ?? []), ['items', schema.items]];
  return children.map(([name, child]) => child && strictFault(child, `${at}.${name}`)).find(Boolean);
}

export function refuseRequest(call) {
  const { provider, format, body } = call;
  if (provider === 'groq' && format && call.tools.length > 0) {
    return apiError(400, 'json mode cannot be combined with tool/function calling');
  }
  if (body.reasoning?.summary) {
    return apiError(400, 'Your organization must be verified to generate reasoning summaries.', {
      param: 'reasoning.summary',
    });
  }
  if (provider === 'azure' && 'max_tokens' in body) {
    return apiError(
      400,
      "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
    );
  }
  if (format?.type === 'json_object' && !/json/i.test(call.text)) {
    return apiError(400, "'messages' must contain the word 'json' to use 'response_format' of type 'json_object'");
  }
  if (body.tool_choice && call.tools.length === 0) {
    return apiError(400, "'tool_choice' is only allowed when 'tools' are specified");
  }
  const strictTools = (body.tools ?? []).map((tool) => tool.function ?? tool).filter((tool) => tool.strict);
  for (const schema of [...(format?.strict ? [format.schema] : []), ...strictTools.map((tool) => tool.parameters)]) {
    const fault = schema.type === 'object' ? strictFault(schema, 'root') : 'the root must be an object';
    if (fault) return apiError(400, `Invalid schema for response_format: ${fault}.`, { param: 'response_format' });
  }
}

export const FREE_TIER = { tokensPerMinute: 8000, requestsPerMinute: 30, tokensPerDay: 200_000, requestsPerDay: 1000 };

/** Groq's quota: buckets that refill evenly, with the output allowance counted. `minuteMs` shortens the minute. */
export function createQuota({ minuteMs = 60_000, ...limits }) {
  const bucket = (label, limit = Number.POSITIVE_INFINITY, periodMs) => ({ label, limit, periodMs, used: 0 });
  const tokens = bucket('tokens per minute (TPM)', limits.tokensPerMinute, minuteMs);
  const daily = bucket('requests per day (RPD)', limits.requestsPerDay, 86_400_000);
  const buckets = [
    bucket('tokens per day (TPD)', limits.tokensPerDay, 86_400_000),
    daily,
    tokens,
    bucket('requests per minute (RPM)', limits.requestsPerMinute, minuteMs),
  ];
  let refilledAt = Date.now();
  const secondsFor = (one, amount) => (amount / one.limit) * (one.periodMs / 1000);

  function headers() {
    const entries = Object.entries({ tokens, requests: daily }).filter(([, one]) => Number.isFinite(one.limit));
    return Object.fromEntries(
      entries.flatMap(([name, one]) => [
        [`x-ratelimit-limit-${name}`, one.limit],
        [`x-ratelimit-remaining-${name}`, Math.floor(one.limit - one.used)],
        [`x-ratelimit-reset-${name}`, `${secondsFor(one, one.used).toFixed(3)}s`],
      ]),
    );
  }

  function charge(requested) {
    const elapsed = Date.now() - refilledAt;
    refilledAt += elapsed;
    for (const one of buckets) one.used = Math.max(0, one.used - ((elapsed * one.limit) / one.periodMs || 0));
    const limited = { type: 'tokens', code: 'rate_limit_exceeded' };
    if (requested > tokens.limit) {
      const message = `Request too large on ${tokens.label}: Limit ${tokens.limit}, Requested ${requested}`;
      return apiError(413, `${message}, please reduce your message size and try again.`, limited, headers());
    }
    const costOf = (one) => (one.label.startsWith('tokens') ? requested : 1);
    const full = buckets.find((one) => one.used + costOf(one) > one.limit);
    if (full) {
      const wait = secondsFor(full, full.used + costOf(full) - full.limit);
      const figures = `Limit ${full.limit}, Used ${Math.ceil(full.used)}, Requested ${costOf(full)}`;
      const message = `Rate limit reached on ${full.label}: ${figures}. Please try again in ${wait.toFixed(3)}s.`;
      return apiError(429, message, limited, { ...headers(), 'retry-after': Math.ceil(wait) });
    }
    for (const one of buckets) one.used += costOf(one);
  }

  return { charge, headers };
}
