/** What holds an outsider's text when a step starts. Each answer names where the text came from. */
export interface Taint {
  /** By the name of a variable of the environment. */
  variables: ReadonlyMap<string, string>;
  /** For a text with `${{ }}` expressions. */
  inText(text: string): string | undefined;
}

export interface Sink {
  /** The script's text that is at fault. */
  piece: string;
  source: string;
  kind: 'code' | 'environment' | 'pasted';
}

/** What a script does with an outsider's text. */
export interface Effects {
  outputs: Map<string, string>;
  /** The variables that it sets for later steps. */
  exported: Map<string, string>;
  sinks: Sink[];
}
