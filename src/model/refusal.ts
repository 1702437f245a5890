import { z } from 'zod';
import type { Outcome, Oversize, ResponseHeaders } from './call.js';

const MAX_MESSAGE_LENGTH = 300;
const MILLISECONDS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

const optionalText = z.string().optional().catch(undefined);
const errorFields = z.object({ message: optionalText, code: optionalText, failed_generation: optionalText });
const errorBody = z.union([
  z.object({ error: z.string() }).transform(({ error }): z.infer<typeof errorFields> => ({ message: error })),
  z.object({ error: errorFields }).transform(({ error }) => error),
  errorFields,
]);

const DAILY = /\((TPD|RPD)\)|per.day|daily|insufficient_quota|exceeded your current quota/i;
const TOO_LARGE = /too (large|long)|context.?(length|size|window)|maximum (model )?length|reduce the length/i;
const OUTPUT_LIMIT =
  /max_\w*tokens\W.{0,80}?(?:at most|less than or equal to|<=|maximum (?:value )?(?:is|of))\W+(\d+)/i;
const NO_MODEL = /model_not_found|decommissioned|(invalid|unknown) model|model\b.{0,80}(not found|does not exist)/i;
const UNSUPPORTED = /not support|unsupported|not implemented|--jinja|cannot specify/i;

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
  return given > 0 ? given : durationMs(/try again in (\S+)/i.exec(message)?.[1]);
}

function oversizeFigures(text: string): Pick<Oversize, 'part' | 'limit' | 'requested'> {
  const part = /\bOTPM\b/.test(text) ? 'output' : /\bITPM\b/.test(text) ? 'input' : 'total';
  return {
    part,
    limit: figure(text, /(?:\blimit|context (?:length|size|window)(?: is| of)?)[ :(]+(\d[\d,]*)/i),
    requested: figure(text, /\brequested[ :]+(\d[\d,]*)/i),
  };
}

function parseBody(body: string): z.infer<typeof errorFields> {
  try {
    return errorBody.parse(JSON.parse(body));
  } catch {
    return {};
  }
}

/** Sorts an HTTP error by what can be done about it. Services word these differently, so the matching is loose. */
export function readRefusal(status: number, body: string, headers: ResponseHeaders): Outcome {
  const { message: said = body, code = '', failed_generation: generated } = parseBody(body);
  const text = `${code} ${said.slice(0, 10 * MAX_MESSAGE_LENGTH)}`;
  const common = { message: `HTTP ${status}: ${said.replace(/\s+/g, ' ').slice(0, MAX_MESSAGE_LENGTH)}`, headers };

  // Groq reports a reply that fails its own check as an error. It is still a reply, and may be worth saving.
  if (generated !== undefined || /json_validate_failed|tool_use_failed|output_parse_failed/.test(code)) {
    const cutOff = /max completion tokens/i.test(`${text} ${generated}`);
    return { kind: 'reply', text: generated ?? '', lookups: [], messages: [], cutOff, headers };
  }
  if (status === 402 || ([413, 429].includes(status) && DAILY.test(text))) return { kind: 'quota', ...common };
  const outputLimit = figure(text, OUTPUT_LIMIT);
  if (outputLimit) return { kind: 'oversize', part: 'output', limit: outputLimit, ...common };
  if (status === 413 || TOO_LARGE.test(text)) return { kind: 'oversize', ...oversizeFigures(text), ...common };
  if (status === 429) {
    const limit = /\(TPM\)/.test(text) ? oversizeFigures(text).limit : undefined;
    return { kind: 'throttled', retryAfterMs: retryAfterMs(text, headers), limit, ...common };
  }
  if (status === 401 || status === 403) return { kind: 'key', ...common };
  if (status === 404 || NO_MODEL.test(text)) return { kind: 'no_model', ...common };
  if (status === 400 || status === 422 || UNSUPPORTED.test(text)) return { kind: 'unsupported', ...common };
  if (status >= 500 || status === 408 || status === 498) {
    return { kind: 'server', retryAfterMs: retryAfterMs(text, headers), ...common };
  }
  return { kind: 'rejected', ...common };
}
