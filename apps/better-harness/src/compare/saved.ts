/** Compares two reviews that were saved as JSON. */
import * as z from 'zod';
import { SEVERITIES } from '../findings/finding.ts';
import { checked, savedPointer } from '../review/checked-file.ts';
import { readJsonFile } from '../review/json-file.ts';
import { ScopeError } from '../scope/scope-error.ts';
import { compare, type Comparison, type Side } from './comparison.ts';

const count = z.int().nonnegative();
const moment = z.iso.datetime().nullable();
const words = z.object({ title: z.string(), unit: z.string() });

const savedReview = z.object({
  kind: z.literal('better-harness.review'),
  schemaVersion: z.literal(1),
  scope: z.object({ since: moment, until: moment }),
  sessions: z.object({ totals: z.object({ sessions: count }).optional() }),
  findings: z.array(
    z.object({
      id: z.string(),
      severity: z.enum(SEVERITIES),
      evidence: z.array(savedPointer),
      words: z.object({ en: words, 'zh-CN': words }),
    }),
  ),
  rules: z.array(
    z.object({ rates: z.array(z.object({ id: z.string(), count, denominator: count.positive() })) }),
  ),
});

export async function compareSaved(beforePath: string, afterPath: string): Promise<Comparison> {
  return compare(await sideIn(beforePath), await sideIn(afterPath));
}

async function sideIn(path: string): Promise<Side> {
  const refusal = (fault: string): string =>
    `${path} is not a review in JSON (${fault}). Save one with: better-harness --out review.json`;
  if (/\.(?:html?|md)$/i.test(path)) throw new ScopeError(refusal('it is a report to read'));
  const { scope, sessions, findings, rules } = checked(
    savedReview,
    await readJsonFile(path, 'report'),
    refusal,
  );
  return {
    scope,
    sessions: sessions.totals?.sessions ?? null,
    findings,
    rates: rules.flatMap(({ rates }) => rates),
  };
}
