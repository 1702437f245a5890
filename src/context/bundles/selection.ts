import { type Excerpt, renderExcerpts } from '../excerpt.js';

/** Gathers excerpts while they fit, and shows no line twice. */
export class Selection {
  private readonly excerpts: Excerpt[] = [];
  private readonly shown = new Map<string, Set<number>>();
  private text = '';

  constructor(private readonly label?: string) {}

  /** Notes lines that the prompt shows anyway. */
  markShown(path: string, lines: Iterable<number>): void {
    const known = this.shown.get(path) ?? new Set();
    for (const line of lines) known.add(line);
    this.shown.set(path, known);
  }

  /** Takes what fits within `maxSize` for the whole selection, and returns the rest. */
  take(offers: Excerpt[], maxSize: number): Excerpt[] {
    return offers.filter((offer) => {
      const known = this.shown.get(offer.file.path);
      if (known?.has(offer.focus)) return false;
      if (this.text.length >= maxSize) return true;
      const excerpt = { ...offer, lines: offer.lines.filter((line) => !known?.has(line)) };
      const text = renderExcerpts([...this.excerpts, excerpt], this.label);
      if (text.length > maxSize) return true;
      this.excerpts.push(excerpt);
      this.markShown(offer.file.path, excerpt.lines);
      this.text = text;
      return false;
    });
  }

  get size(): number {
    return this.text.length;
  }

  render(): string {
    return this.text;
  }
}
