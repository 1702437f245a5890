/** A file of `key=value` lines, from which code reads constants by their keys. */
export function isSettingsFile(path: string): boolean {
  return path.endsWith('.properties');
}

export function settingsIn(text: string): Map<string, string> {
  const rows = text.matchAll(/^[ \t]*([\w.-]+)[ \t]*[=:](.*)$/gm);
  return new Map(Array.from(rows, ([, key = '', value = '']) => [key, value.trim()]));
}
