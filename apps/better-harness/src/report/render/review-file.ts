/** The parts of a saved review that its report is made from. A file may have been edited or cut since. */
import * as z from 'zod';
import { ASSET_KINDS } from '../../assets/inventory.ts';
import { DIMENSIONS, SEVERITIES } from '../../findings/finding.ts';
import { boundedText, savedPointer } from '../../review/checked-file.ts';
import { CHECK_KINDS } from '../../transcripts/checks.ts';

/** For lists that the report sets against each entry of another. No review has as many hosts or CI files. */
const FEW = 100;

const count = z.number().nonnegative();
const texts = z.array(boundedText);
const translated = (words: z.ZodType): z.ZodType => z.object({ en: words, 'zh-CN': words });
const strings = (...names: string[]): z.ZodObject =>
  z.object(Object.fromEntries(names.map((name) => [name, boundedText])));
const total = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('observed'), value: count }),
  z.object({ kind: z.literal('partial'), value: count, reasons: texts }),
  z.object({ kind: z.literal('unknown'), reasons: texts }),
]);
const calls = { userTurns: count, toolCalls: count, failedToolCalls: count.nullable() };
const totals = z.object({
  ...calls,
  sessions: count,
  subagents: count,
  deniedToolCalls: count.nullable(),
  tokens: z.object({ inputTokens: count.nullable(), outputTokens: count.nullable() }).nullable(),
});
const outcomes = z.array(
  z.object({ name: boundedText.nullable(), count, failed: count, denied: count, unknown: count }),
);

const sessions = z.object({
  totals,
  tokenEvidence: z.object({ inputTokens: total, outputTokens: total, cacheReadTokens: total }),
  cost: total,
  coverage: z.object({
    gaps: z.array(strings('code', 'meaning').extend({ count })),
    unknownEvents: count,
    blindSpots: texts,
  }),
  activity: z.object({ checks: outcomes, tools: outcomes, skills: outcomes, hooks: outcomes }),
  byHost: z.array(z.object({ platform: boundedText, totals })).max(FEW),
  byDay: z.array(
    z.object({ ...calls, date: z.iso.date(), platform: boundedText, outputTokens: count.nullable() }),
  ),
});

const project = z.object({
  checks: z.array(strings('command', 'path').extend({ kind: z.enum(CHECK_KINDS) })),
  ci: z.array(z.object({ path: boundedText, runs: texts })).max(FEW),
  history: z.union([
    z.object({ commitCount: total, churn: z.array(z.object({ path: boundedText, commits: count })) }),
    z.object({ unavailable: z.enum(['no-repository', 'no-git', 'git-failed']) }),
  ]),
});

const dimension = z.enum(DIMENSIONS);

export const reviewFile = z.object({
  schemaVersion: z.literal(1),
  generatedAt: z.iso.datetime(),
  projectName: boundedText,
  scope: z.object({ since: z.iso.datetime().nullable(), until: z.iso.datetime().nullable() }),
  sessions: z.union([sessions, z.object({ skipped: z.literal('by-request') })]),
  inventory: z
    .object({ assets: z.array(strings('name', 'path').extend({ kind: z.enum(ASSET_KINDS), hosts: texts })) })
    .nullable(),
  project: project.nullable(),
  findings: z.array(
    z.object({
      severity: z.enum(SEVERITIES),
      dimension,
      count,
      denominator: count,
      evidence: z.array(savedPointer),
      words: translated(strings('title', 'reason', 'unit', 'fix', 'verify')),
    }),
  ),
  rules: z.array(
    z.object({
      dimension,
      name: translated(boundedText),
      state: z.enum(['fired', 'clear', 'unobserved']),
      unobserved: z.array(translated(boundedText)),
    }),
  ),
  dimensions: z
    .array(z.object({ id: dimension, state: z.enum(['needs-attention', 'clear', 'unobserved']) }))
    .max(DIMENSIONS.length),
});
