/** Reads what `harness render` is given: a `findings.json`, or a review saved as JSON. */
import { findingsJsonOf } from '../../bundle/findings-json.ts';
import type { Language } from '../../findings/finding.ts';
import { checked } from '../../review/checked-file.ts';
import { readJsonFile } from '../../review/json-file.ts';
import type { Review } from '../../review/review.ts';
import { ScopeError } from '../../scope/scope-error.ts';
import { reportOfReview } from '../of-review.ts';
import { grouped } from '../plain-text.ts';
import type { Report } from '../report.ts';
import { findingsFile, flawsOf, reportOfFindings } from './findings-file.ts';
import { writtenLength } from './length.ts';
import { reviewFile } from './review-file.ts';

export interface Input {
  readonly report: Report;
  readonly findingsJson: unknown;
  readonly flaws: readonly string[];
}

/** A small file can make a huge report, since a label is repeated wherever a finding names it, and each level is indented. */
const MAX_LENGTH = 5_000_000;

export async function readInput(
  path: string,
  chosen: Language | undefined,
  targetName: string,
): Promise<Input> {
  const input = await inputAt(path, chosen, targetName);
  if ([input.report, input.findingsJson].some((value) => writtenLength(value) > MAX_LENGTH)) {
    throw new ScopeError(
      `${path} would make a report of over ${grouped(MAX_LENGTH)} characters, or is nested too deeply. Shorten it, or split it into several files.`,
    );
  }
  return input;
}

async function inputAt(path: string, chosen: Language | undefined, targetName: string): Promise<Input> {
  const json = await readJsonFile(path, 'findings file');
  const refusal = (fault: string): string =>
    `${path} cannot be rendered (${fault}). Give a findings.json with "summary" and "findings", or what better-harness --format json printed.`;
  if (json.kind === 'better-harness.review') {
    checked(reviewFile, json, refusal);
    const review = json as unknown as Review;
    const language = chosen ?? 'en';
    const findingsJson = findingsJsonOf(review, language);
    const flaws = flawsOf(checked(findingsFile, findingsJson, refusal));
    return { report: reportOfReview(review, language), findingsJson, flaws };
  }

  const file = checked(findingsFile, json, refusal);
  const report = reportOfFindings(file, chosen ?? (/^zh/i.test(file.summary.locale) ? 'zh-CN' : 'en'));
  return {
    report: { ...report, projectName: report.projectName || targetName },
    findingsJson: json,
    flaws: flawsOf(file),
  };
}
