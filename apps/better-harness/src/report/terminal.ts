/** Ends a review in a terminal: its summary, then its file. */
import type { Language } from '../findings/finding.ts';
import type { Review } from '../review/review.ts';
import { oneLine } from './plain-text.ts';
import { destinationOf, save } from './save.ts';
import { summaryOf, type Emphasis } from './summary.ts';
import { WORDS } from './words/index.ts';

const TOP_FINDINGS = 5;
const ANSI_STYLES = { High: '1;31', Medium: '1;33', Low: '1;34', heading: '1', aside: '2' };

interface ReportFile {
  readonly text: string;
  readonly out: string | undefined;
  readonly subject: string;
  readonly fileName: string;
}

export function deliver(
  review: Review,
  language: Language,
  { text, out, subject, fileName }: ReportFile,
): void {
  console.log(summaryOf(review, language, { maxFindings: TOP_FINDINGS, paint }));
  const path = destinationOf(out, subject, fileName);
  save(path, text);
  console.log(`\n${WORDS[language].savedAs(oneLine(path))}`);
}

function paint(emphasis: Emphasis, text: string): string {
  const { stdout } = process;
  return stdout.isTTY && stdout.hasColors() ? `\u001B[${ANSI_STYLES[emphasis]}m${text}\u001B[0m` : text;
}
