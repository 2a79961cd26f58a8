/** Reads what `harness render` is given: a `findings.json`, or a review saved as JSON. */
import type * as z from 'zod';
import { findingsJsonOf } from '../../bundle/findings-json.ts';
import type { Language } from '../../findings/finding.ts';
import { readJsonFile } from '../../review/json-file.ts';
import type { Review } from '../../review/review.ts';
import { ScopeError } from '../../scope/scope-error.ts';
import { reportOfReview } from '../of-review.ts';
import type { Report } from '../report.ts';
import { findingsFile, flawsOf, reportOfFindings } from './findings-file.ts';
import { reviewFile } from './review-file.ts';

export interface Input {
  readonly report: Report;
  readonly findingsJson: unknown;
  readonly flaws: readonly string[];
}

export async function readInput(
  path: string,
  chosen: Language | undefined,
  targetName: string,
): Promise<Input> {
  const json = await readJsonFile(path, 'findings file');
  if (json.kind === 'better-harness.review') {
    checked(reviewFile, json, path);
    const review = json as unknown as Review;
    const language = chosen ?? 'en';
    const findingsJson = findingsJsonOf(review, language);
    const flaws = flawsOf(checked(findingsFile, findingsJson, path));
    return { report: reportOfReview(review, language), findingsJson, flaws };
  }

  const file = checked(findingsFile, json, path);
  const report = reportOfFindings(file, chosen ?? (/^zh/i.test(file.summary.locale) ? 'zh-CN' : 'en'));
  return {
    report: { ...report, projectName: report.projectName || targetName },
    findingsJson: json,
    flaws: flawsOf(file),
  };
}

/** The message names a field and never its value, which may be private. */
function checked<Value>(schema: z.ZodType<Value>, json: unknown, path: string): Value {
  const { data, error } = schema.safeParse(json);
  if (error === undefined) return data;
  const issues = error.issues
    .slice(0, 3)
    .map((issue) => `${issue.path.join('.') || 'the top level'}: ${issue.message}`);
  throw new ScopeError(
    `${path} cannot be rendered (${issues.join('; ')}). Give a findings.json with "summary" and "findings", or what better-harness --format json printed.`,
  );
}
