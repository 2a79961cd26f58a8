/** The formats that a review can be written in. */
import type { Language } from '../findings/finding.ts';
import type { Review } from '../review/review.ts';
import { htmlOf } from './html/review-page.ts';
import { markdownOf } from './markdown.ts';
import { reportOfReview } from './of-review.ts';

export type Format = 'html' | 'markdown' | 'json';

export function textIn(format: Format, review: Review, language: Language): string {
  if (format === 'json') return jsonOf(review);
  return (format === 'html' ? htmlOf : markdownOf)(reportOfReview(review, language));
}

/** `JSON.stringify` lets through some characters that a terminal acts on. */
export function jsonOf(value: unknown): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\p{Bidi_Control}]/gu, escaped)}\n`;
}
