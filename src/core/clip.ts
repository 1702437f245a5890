/** At most `maxLength` UTF-16 units, ending in an ellipsis if it was cut, and never in half a character. */
export function clip(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
