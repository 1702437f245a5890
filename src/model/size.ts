import { OUTPUT_SHARE } from '../core/model.js';
import { type Call, instructionsOf, type Oversize } from './call.js';

/** Less than this holds no useful reply. */
export const MIN_OUTPUT_TOKENS = 400;

const BYTES_PER_TOKEN = 3.5;
/** Servers that cut a prompt keep at least about this much. A lower count is sloppy accounting, not a cut. */
const SMALLEST_CUT = 2000;

function textOf(call: Call): string {
  const parts = call.messages.map(({ content }) => (typeof content === 'string' ? content : JSON.stringify(content)));
  return [instructionsOf(call), ...parts].join('\n');
}

/** Counts bytes, not characters, since text outside ASCII takes more tokens. */
function estimateInput(call: Call): number {
  return Math.ceil(Buffer.byteLength(textOf(call) + JSON.stringify([call.schema, call.tools])) / BYTES_PER_TOKEN);
}

/** Whether a server's count of the input is too low for it to have read the whole prompt. */
export function wasTruncated(call: Call, reported: number): boolean {
  const text = textOf(call);
  const window = 2 ** Math.round(Math.log2(reported));
  // A whole prompt of just this size is rare, and costs only a split.
  if (window >= 4096 && Math.abs(reported - window) <= 1) return reported < estimateInput(call) * 1.25;
  const fillsWindow = window >= 1024 && Math.abs(reported - window) <= 4;
  if (fillsWindow) return reported < text.length / 4;
  // Tokenisers pack runs such as indentation tightly, and nothing else at more than about six characters a token.
  return reported >= SMALLEST_CUT && reported < text.replace(/(.)\1{2,}/g, '$1').length / 6;
}

/** A call, and the server's count of its input. */
export interface Counted {
  call: Call;
  tokens: number;
}

/** Ollama makes room for later messages by dropping the first, which holds the code. Its count then falls behind. */
export function lostItsOpening(opening: Counted, later: Counted): boolean {
  const densityOf = ({ call, tokens }: Counted): number => tokens / estimateInput(call);
  const isRealCount = densityOf(opening) > 0.5 && densityOf(opening) < 2 && later.tokens !== opening.tokens;
  return isRealCount && densityOf(later) < densityOf(opening) * 0.7;
}

/** How large a request the server takes, as learnt from its headers and errors. */
export class SizeLimits {
  private readonly limits = { input: Infinity, output: Infinity, total: Infinity };
  /** How many tokens the server counts for each one that is estimated. */
  private density = 1;

  constructor(contextTokens: number | null) {
    this.lower('total', contextTokens ?? Infinity);
  }

  lower(part: Oversize['part'], limit: number): void {
    this.limits[part] = Math.min(this.limits[part], limit);
  }

  inputOf(call: Call): number {
    return Math.ceil(estimateInput(call) * this.density);
  }

  /** The output allowance that fits beside the input, or undefined when the request is too large. */
  allowance(input: number, wanted: number): number | undefined {
    const { total, output } = this.limits;
    const full = Math.floor(Math.min(wanted, output, total * OUTPUT_SHARE));
    const room = total - input;
    return input <= this.limits.input && room >= full / 2 ? Math.min(full, room) : undefined;
  }

  learn({ part, limit, requested }: Oversize, call: Call, outputTokens: number): void {
    const estimate = estimateInput(call);
    if (limit) this.lower(part, limit);
    if (part === 'output') return;
    const counted = (requested ?? 0) - (part === 'total' ? outputTokens : 0);
    this.density = Math.max(this.density, Math.min(3, (counted / estimate) * 1.02));
    const explained = limit && this.inputOf(call) + (part === 'total' ? outputTokens : 0) > limit;
    if (!explained) this.learnTooLarge(call);
  }

  /** With no figure to go by, all that is known is that a request of about this size is no use. */
  learnTooLarge(call: Call): void {
    this.lower('input', Math.floor(this.inputOf(call) * 0.9));
  }
}
