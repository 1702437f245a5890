import { OUTPUT_SHARE } from '../core/model.js';
import { type Call, instructionsOf, type Oversize } from './call.js';

/** Less than this holds no useful reply. */
export const MIN_OUTPUT_TOKENS = 400;

/** A request is not split to make more room for its reply than this. */
const AMPLE_OUTPUT_TOKENS = 6000;
const BYTES_PER_TOKEN = 3.5;
/** Servers that cut a prompt keep at least about this much. A lower count is sloppy accounting, not a cut. */
const SMALLEST_CUT = 2000;

/** What the model is sure to read. Servers drop earlier reasoning at will, and its signatures are no text at all. */
function textOf(call: Call): string {
  const history = call.history.flatMap(({ content }) =>
    typeof content === 'string'
      ? content
      : content.map((part) => {
          if (part.type === 'tool-call') return part.toolName + JSON.stringify(part.input);
          if (part.type === 'tool-result') return part.output.type === 'text' ? part.output.value : '';
          return part.type === 'text' ? part.text : '';
        }),
  );
  return [instructionsOf(call), call.shared ?? '', call.prompt, ...history].join('\n');
}

/** Counts bytes, not characters, since text outside ASCII takes more tokens. */
function tokensIn(...texts: string[]): number {
  return Math.ceil(Buffer.byteLength(texts.join('')) / BYTES_PER_TOKEN);
}

function estimateInput(call: Call): number {
  const reasoning = call.history.flatMap(({ role, content }) =>
    role === 'assistant' ? content.map((part) => (part.type === 'reasoning' ? part.text : '')) : [],
  );
  const schema = call.dialect.format === 'schema' ? call.schema : null;
  return tokensIn(textOf(call), ...reasoning, JSON.stringify([schema, call.tools]));
}

/**
 * Whether a server's count of the input shows that it read only part of the prompt. A count that just fills a usual
 * window, and that the whole prompt could also have, leaves it open.
 */
export function wasTruncated(call: Call, reported: number): 'yes' | 'no' | 'perhaps' {
  const text = textOf(call);
  const window = 2 ** Math.round(Math.log2(reported));
  const fillsWindow = window >= 1024 && Math.abs(reported - window) <= 4;
  // Tokenisers pack runs such as indentation tightly, and nothing else at more than about six characters a token.
  const isTooFew = reported < text.replace(/(.)\1{2,}/g, '$1').length / 6;
  if (isTooFew && (fillsWindow || reported >= SMALLEST_CUT)) return 'yes';
  const couldBeMore = window >= 4096 ? estimateInput(call) * 1.25 : text.length / 4;
  return fillsWindow && reported < couldBeMore ? 'perhaps' : 'no';
}

/** A call, and the server's count of its input. */
export interface Counted {
  call: Call;
  tokens: number;
}

/** Ollama makes room for later messages by dropping the first, which holds the code. Its count then falls behind. */
export function lostItsOpening(opening: Counted, later: Counted): boolean {
  const densityOf = ({ call, tokens }: Counted): number => tokens / tokensIn(textOf(call), JSON.stringify(call.tools));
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
    return input <= this.limits.input && room >= Math.min(full / 2, AMPLE_OUTPUT_TOKENS)
      ? Math.min(full, room)
      : undefined;
  }

  /** The largest allowance that the server takes beside the input. */
  mostOutput(input: number): number {
    return Math.floor(Math.min(this.limits.output, this.limits.total - input));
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
