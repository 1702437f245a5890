import { isCancel, log, password, select, text } from '@clack/prompts';
import { wrap } from '../../report/layout.js';
import { screenFor } from '../terminal.js';

const GUTTER = 3;

/** The user pressed Ctrl-C or Escape at a question. */
export class Cancelled extends Error {}

function answered<Value>(answer: Value): Exclude<Value, symbol> {
  if (isCancel(answer)) throw new Cancelled();
  return answer as Exclude<Value, symbol>;
}

/** Each choice is a label, by its value. */
export async function choose<Value extends string>(
  message: string,
  choices: Record<Value, string>,
  initialValue: NoInfer<Value>,
): Promise<Value> {
  const options = Object.entries<string>(choices).map(([value, label]) => ({ value, label }));
  return answered(await select<string>({ message, options, initialValue })) as Value;
}

/** `fallback` is shown, and stands for an empty answer. `problemWith` says what is wrong with an answer. */
export async function askText(
  message: string,
  fallback: string,
  problemWith: (answer: string) => string | undefined = () => undefined,
): Promise<string> {
  const settle = (typed = ''): string => typed.trim() || fallback;
  const validate = (typed?: string): string | undefined => problemWith(settle(typed));
  return settle(answered(await text({ message, placeholder: fallback, defaultValue: fallback, validate })));
}

/** Undefined for an empty answer. */
export async function askSecret(message: string): Promise<string | undefined> {
  return answered(await password({ message }))?.trim() || undefined;
}

export function warn(message: string): void {
  log.warn(wrap(message, screenFor(process.stdout).width - GUTTER).join('\n'));
}
