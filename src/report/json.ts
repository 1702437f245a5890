import type { Review } from '../core/review.js';
import { jsonText } from './escape.js';

export function renderJson(review: Review): string {
  return jsonText(review);
}
