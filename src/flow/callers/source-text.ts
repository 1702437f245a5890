import { groupBy } from '../../core/collections.js';
import { anyWord } from '../../core/regexp.js';
import { type Declaration, declarationsByRow, isComment } from './declarations.js';
import { type JavaCall, javaCallFinder } from './java-calls.js';
import { headersIn } from './java-types.js';

/** The words by which code is used. */
export interface Words {
  /** Used by name alone: functions, variables and classes. */
  names: string[];
  /** Called on an object, which the caller may have from a third file. In Java, constructors too. */
  methods: string[];
}

/** A file that is searched without being parsed. Each view of it is made on first use. */
export class SourceText {
  private plainWords?: Set<string>;
  private split?: string[];
  private owners?: (Declaration | undefined)[];
  private byName?: Map<string, Declaration[]>;
  private headers?: Set<string>;
  private callsOf?: (method: string) => JavaCall[];

  constructor(
    readonly path: string,
    readonly text: string,
    readonly language: string,
  ) {}

  get rows(): string[] {
    this.split ??= this.text.split('\n');
    return this.split;
  }

  /** For each row, the innermost declaration that it is part of. */
  get declarations(): (Declaration | undefined)[] {
    this.owners ??= declarationsByRow(this.rows, this.language);
    return this.owners;
  }

  declared(name: string): Declaration[] {
    if (!this.mentions(name)) return [];
    this.byName ??= groupBy(
      [...new Set(this.declarations)].filter((each) => each !== undefined),
      (each) => each.name,
    );
    return this.byName.get(name) ?? [];
  }

  /** The classes of a Java file, and the types that they extend or implement. */
  get headerTypes(): ReadonlySet<string> {
    this.headers ??= new Set(headersIn(this.text).flatMap(({ name, bases }) => [name, ...bases]));
    return this.headers;
  }

  get words(): ReadonlySet<string> {
    this.plainWords ??= new Set(this.text.match(/\w+/g));
    return this.plainWords;
  }

  readonly mentions = (word: string): boolean => this.words.has(word) || (/\W/.test(word) && this.text.includes(word));

  /** The indexes of the rows of a Java file that call one of the methods in a way that `mayReach` admits. */
  rowsCalling(methods: string[], mayReach: (call: JavaCall, method: string) => boolean): number[] {
    return methods.filter(this.mentions).flatMap((method) => {
      this.callsOf ??= javaCallFinder(this.text);
      const rows = this.callsOf(method).flatMap((call) => (mayReach(call, method) ? call.row : []));
      return rows.filter((row) => !isComment(this.rows[row] ?? ''));
    });
  }

  /** The indexes of the rows that hold one of the words. */
  rowsMentioning(words: string[]): number[] {
    const held = words.filter(this.mentions);
    if (held.length === 0) return [];
    const pattern = anyWord(held);
    const rows: number[] = [];
    for (const [at, row] of this.rows.entries()) if (pattern.test(row) && !isComment(row)) rows.push(at);
    return rows;
  }

  /** The indexes of the rows that use what the file itself declares. */
  rowsUsingOwn({ names, methods }: Words): number[] {
    if (this.language !== 'java') return this.rowsMentioning([...names, ...methods]);
    const isOwn = ({ types }: JavaCall): boolean => types?.some((type) => this.headerTypes.has(type)) ?? true;
    return [...this.rowsMentioning(names), ...this.rowsCalling(methods, isOwn)];
  }
}
