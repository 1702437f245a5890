/** A server with less than this says so, and the request is then split. */
const USUAL_WINDOW = 128_000;

/** The most input, by a model's name as its maker, Bedrock or a gateway spells it. The first match counts. */
const WINDOWS: [RegExp, number][] = [
  [/claude-(sonnet|opus)-[5-9]/, 1_000_000],
  [/claude/, 200_000],
  [/gemini/, 1_048_576],
  [/gpt-oss/, 131_072],
  [/gpt-[5-9](?!.*chat)/, 272_000],
];

export function windowOf(model: string): number {
  return WINDOWS.find(([name]) => name.test(model.toLowerCase()))?.[1] ?? USUAL_WINDOW;
}

export function isOpenAiReasoner(model: string): boolean {
  return /^(gpt-[5-9](?!.*chat)|o\d)/i.test(model);
}

/** For models that take one: a review should not vary much from run to run. */
export const TEMPERATURE = 0.1;
