/** The formats that a review can be written in. */
import type { Language } from '../findings/finding.ts';
import type { Review } from '../review/review.ts';
import { htmlOf } from './html/review-page.ts';
import { jsonFileOf } from './json.ts';
import { markdownOf } from './markdown.ts';
import { reportOfReview } from './of-review.ts';

export type Format = 'html' | 'markdown' | 'json';

export function textIn(format: Format, review: Review, language: Language): string {
  if (format === 'json') return jsonFileOf(review);
  return (format === 'html' ? htmlOf : markdownOf)(reportOfReview(review, language));
}
