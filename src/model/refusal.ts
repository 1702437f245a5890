import { z } from 'zod';
import type { Outcome, Oversize, ResponseHeaders } from './call.js';
import { parseJson } from './reply.js';
import { salvageGeneration } from './salvage.js';

const MAX_MESSAGE_LENGTH = 300;
const MILLISECONDS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

const optionalText = z.string().optional().catch(undefined);
/** Google's: which quota was met, and when to try again. */
const detail = z.object({
  violations: z.array(z.object({ quotaId: optionalText })).optional(),
  retryDelay: optionalText,
});
const errorFields = z.object({
  message: optionalText,
  code: z.coerce.string().optional(),
  failed_generation: optionalText,
  details: z.array(detail).optional().catch(undefined),
});
type ErrorFields = z.infer<typeof errorFields>;
const errorBody = z.union([
  z.object({ error: z.string() }).transform(({ error }): ErrorFields => ({ message: error })),
  z.object({ error: errorFields }).transform(({ error }) => error),
  errorFields,
]);

const DAILY = /\((TPD|RPD)\)|per.?day|daily|insufficient_quota|exceeded your current quota/i;
const NO_CREDIT = /credit balance is too low|reached your specified .{0,20}usage limits/i;
const TOO_LARGE =
  /too (large|long)|context.?(length|size|window|limit)|maximum (model )?length|reduce the length|token count.{0,20} exceeds/i;
const OUTPUT_LIMITS = [
  /max_\w*tokens\W.{0,80}?(?:at most|less than or equal to|<=|maximum (?:value )?(?:is|of))\W+(\d+)/i,
  /max_tokens: \d+ > (\d+)/,
  /range of max_tokens (?:is|should be) \[1, ?(\d+)/i,
  /maximum tokens you requested exceeds the model limit of (\d+)/i,
];
const BAD_KEY = /API key (not valid|expired)/i;
const FILTERED = /^content_filter|content_policy_violation/;
const NO_MODEL =
  /model_not_found|decommissioned|(invalid|unknown) model|model\b.{0,80}(not found|does not exist)|model identifier is invalid|on-demand throughput/i;
const UNSUPPORTED = /not support|unsupported|not implemented|--jinja|cannot specify/i;
/** OpenRouter's 404 for a model that exists, and lacks a feature. */
const NO_ENDPOINT = /no endpoints found that (support|can handle)/i;

/** Reads a duration such as `2m59.56s`. */
export function durationMs(text: string | undefined): number | undefined {
  const parts = [...(text ?? '').matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/g)];
  if (parts.length === 0) return undefined;
  return parts.reduce((sum, [, amount, unit = 's']) => sum + Number(amount) * (MILLISECONDS[unit] ?? 0), 0);
}

function figure(text: string, pattern: RegExp): number | undefined {
  return Number(pattern.exec(text)?.[1]?.replaceAll(',', '')) || undefined;
}

function retryAfterMs(message: string, headers: ResponseHeaders): number | undefined {
  const header = headers['retry-after'] ?? '';
  const given = Number(headers['retry-after-ms']) || Number(header) * 1000 || Date.parse(header) - Date.now();
  return given > 0 ? given : durationMs(/(?:try again|retry) in (\S+)/i.exec(message)?.[1]);
}

function oversizeFigures(text: string): Pick<Oversize, 'part' | 'limit' | 'requested'> {
  const part = /\bOTPM\b/.test(text) ? 'output' : /\bITPM\b/.test(text) ? 'input' : 'total';
  return {
    part,
    limit: figure(text, /(?:\blimit|context (?:length|size|window)(?: is| of)?)[ :(]+(\d[\d,]*)/i),
    requested: figure(text, /\brequested[ :]+(\d[\d,]*)/i),
  };
}

/** Sorts an HTTP error by what can be done about it. Services word these differently, so the matching is loose. */
export function readRefusal(httpStatus: number, body: string, headers: ResponseHeaders): Outcome {
  // Gemini's Chat Completions route wraps its error in a list.
  const fields: ErrorFields = errorBody.safeParse([parseJson(body)].flat()[0]).data ?? {};
  const { message: said = body, code = '', failed_generation: generated, details = [] } = fields;
  if (httpStatus < 300 && !fields.message) {
    return { kind: 'rejected', message: 'its response is not a completion; check SENTINEL_LLM_BASE_URL' };
  }
  // A gateway may pass on another server's error in a response of its own that succeeds.
  const status = httpStatus < 300 ? Number(code) || 502 : httpStatus;
  const quotas = details
    .flatMap(({ violations = [] }) => violations.flatMap(({ quotaId }) => quotaId ?? []))
    .join(', ');
  const text = `${code} ${said.slice(0, 10 * MAX_MESSAGE_LENGTH)}`;
  const summary = [quotas, said].filter(Boolean).join(': ').replace(/\s+/g, ' ').slice(0, MAX_MESSAGE_LENGTH);
  const common = { message: `HTTP ${status}: ${summary}`, headers };

  if (generated !== undefined || /json_validate_failed|tool_use_failed|output_parse_failed/.test(code)) {
    const reply = salvageGeneration(generated ?? '');
    return { ...reply, cutOff: reply.cutOff || /max completion tokens/i.test(`${text} ${generated}`), headers };
  }
  // Google words a minute's quota and a day's alike, and only the quota's id tells them apart.
  const isSpent = status === 402 || NO_CREDIT.test(text) || ([413, 429].includes(status) && DAILY.test(quotas || text));
  if (isSpent) return { kind: 'quota', ...common };
  if (FILTERED.test(code)) return { kind: 'rejected', ...common };
  const outputLimit = OUTPUT_LIMITS.map((pattern) => figure(text, pattern)).find(Boolean);
  if (outputLimit) return { kind: 'oversize', part: 'output', limit: outputLimit, ...common };
  // Anthropic's 429 for the minute also advises a shorter prompt.
  const isTooLarge = status === 429 ? /too large/i.test(text) : status === 413 || TOO_LARGE.test(text);
  if (isTooLarge) return { kind: 'oversize', ...oversizeFigures(text), ...common };
  if (status === 429) {
    const limit = /\(TPM\)/.test(text) ? oversizeFigures(text).limit : undefined;
    const delay = durationMs(details.find(({ retryDelay }) => retryDelay)?.retryDelay);
    return { kind: 'throttled', retryAfterMs: delay || retryAfterMs(text, headers), limit, ...common };
  }
  if (status === 403 && /prompt caching/i.test(text)) return { kind: 'unsupported', ...common };
  if (status === 401 || status === 403 || BAD_KEY.test(text)) return { kind: 'key', ...common };
  if (NO_ENDPOINT.test(text)) return { kind: 'unsupported', ...common };
  if (status === 404 || NO_MODEL.test(text)) return { kind: 'no_model', ...common };
  if (status === 400 || status === 422 || UNSUPPORTED.test(text)) return { kind: 'unsupported', ...common };
  if (status >= 500 || status === 408 || status === 498) {
    return { kind: 'server', retryAfterMs: retryAfterMs(text, headers), ...common };
  }
  return { kind: 'rejected', ...common };
}
