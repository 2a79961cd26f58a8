/** Reads what `harness render` is given: a `findings.json`, or a review saved as JSON. */
import { readFileSync } from 'node:fs';
import type * as z from 'zod';
import { parse } from '../../assets/formats/json.ts';
import { findingsJsonOf } from '../../bundle/findings-json.ts';
import type { Language } from '../../findings/finding.ts';
import { encodingOf } from '../../project/files.ts';
import type { Review } from '../../review/review.ts';
import { ScopeError } from '../../scope/scope-error.ts';
import { fieldsOf } from '../../transcripts/fields.ts';
import { reportOfReview } from '../of-review.ts';
import type { Report } from '../report.ts';
import { findingsFile, flawsOf, reportOfFindings } from './findings-file.ts';
import { reviewFile } from './review-file.ts';

export interface Input {
  readonly report: Report;
  readonly findingsJson: unknown;
  readonly flaws: readonly string[];
}

export function readInput(path: string, chosen: Language | undefined, targetName: string): Input {
  const json = readJsonFile(path);
  if (fieldsOf(json).kind === 'better-harness.review') {
    checked(reviewFile, json, path);
    const [review, language] = [json as Review, chosen ?? 'en'];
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

function readJsonFile(path: string): unknown {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new ScopeError(
      `Could not read ${path} (${String(fieldsOf(error).code)}). Check the path in --findings.`,
    );
  }
  const parsed = parse(new TextDecoder(encodingOf(bytes)).decode(bytes));
  if ('value' in parsed) return parsed.value;
  throw new ScopeError(
    `${path} is not JSON, from line ${String(parsed.line)} on. Correct it, or write it again.`,
  );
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
