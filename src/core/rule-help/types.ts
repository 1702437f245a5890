import type { Severity } from '../taxonomy.js';

export interface RuleHelp {
  title: string;
  /** One sentence. */
  summary: string;
  /** Why it matters, what is and is not reported, and the remedy. Markdown, with inline code only. */
  help: string;
  cwe: number[];
  /** The usual severity. A finding's own follows its evidence. */
  severity: Severity;
  /** Where the rules find it with no model. Empty when only a model reviewer reports it. */
  detectedIn: string[];
  /** The language of the examples, as a code fence names it. */
  language: 'python' | 'javascript' | 'java' | 'go' | 'shell';
  bad: string;
  good: string;
}

export const ALL_LANGUAGES = ['Python', 'JavaScript', 'TypeScript', 'Java', 'Go'];
