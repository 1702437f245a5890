/** A credential in a text. `start` and `end` are the offsets of the part to hide. */
export interface Secret {
  start: number;
  end: number;
  /**
   * `token`: in a provider's own format, so certain wherever it stands. `private-key`: a PEM block.
   * `strong`: a generated-looking value given to a credential. `plain`: a human-looking one.
   * `weak`: a well-known password. `fallback`: what is used when a setting is absent.
   */
  kind: 'token' | 'private-key' | 'strong' | 'plain' | 'weak' | 'fallback';
  /** Names it in a message, such as "GitHub token" or "`db_password`". Never holds the value. */
  label: string;
  /** Where the assignment or address that holds it begins. */
  contextStart: number;
}
