import { isCancel, password, select, text } from '@clack/prompts';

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

/** Undefined for an empty answer, which only an optional secret may be. */
export async function askSecret(message: string, need: 'required' | 'optional'): Promise<string | undefined> {
  const validate = (typed?: string): string | undefined =>
    need === 'required' && !typed?.trim() ? 'Paste it here; it is not shown.' : undefined;
  return answered(await password({ message, validate }))?.trim() || undefined;
}
