/** Ends a review in a terminal: its summary, then its file. */
import type { Language } from '../findings/finding.ts';
import type { Review } from '../review/review.ts';
import { saveReport, type ReportFile } from './kept-reports.ts';
import { oneLine } from './plain-text.ts';
import { summaryOf, type Emphasis } from './summary.ts';
import { WORDS } from './words/index.ts';

const TOP_FINDINGS = 5;
const ANSI_STYLES = { High: '1;31', Medium: '1;33', Low: '1;34', heading: '1', aside: '2' };

export function deliver(review: Review, language: Language, file: ReportFile): void {
  console.log(summaryOf(review, language, { maxFindings: TOP_FINDINGS, paint }));
  console.log(`\n${WORDS[language].savedAs(oneLine(saveReport(file)))}`);
}

function paint(emphasis: Emphasis, text: string): string {
  const { stdout } = process;
  return stdout.isTTY && stdout.hasColors() ? `\u001B[${ANSI_STYLES[emphasis]}m${text}\u001B[0m` : text;
}
