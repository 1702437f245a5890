// Strings are matched so that a `#` or `//` inside one does not start a comment.
const STRING_OR_COMMENT = /("[^"\n]*"|'[^'\n]*')|(?:^|\s)(?:#|\/\/)[^\n]*|\/\*[^*]{0,500}\*\//g;
const LAYOUT = /[\s,;()"'`\\]+/g;
// A variable: not a member, a callee, or the object that one is taken from.
const VARIABLE = /("[^"\n{]*"|'[^'\n{]*')|(?<![\w$.])[A-Za-z_$][\w$]*(?![\w$.("'])/g;

export const withoutComments = (code: string): string => code.replace(STRING_OR_COMMENT, (_, string = '') => string);

/** Equal for code that differs only in what formatters and comments change. */
export function normalise(code: string): string {
  return withoutComments(code).replace(LAYOUT, '');
}

/** As `normalise`, and also equal when variables were renamed. */
export function shapeOf(code: string): string {
  return withoutComments(code)
    .replace(VARIABLE, (_, string = '_') => string)
    .replace(LAYOUT, '');
}

export function wordsIn(code: string): Set<string> {
  return new Set(code.match(/[A-Za-z_]\w+/g));
}
