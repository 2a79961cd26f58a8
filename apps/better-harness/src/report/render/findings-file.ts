/** A `findings.json` that a person or a model wrote: its shape, its stricter rules, and its report. */
import * as z from 'zod';
import { DIMENSIONS, SEVERITIES, type Language } from '../../findings/finding.ts';
import { pointerText, shareOf } from '../labels.ts';
import type { Report } from '../report.ts';
import { WORDS } from '../words/index.ts';

const text = z
  .string()
  .nullish()
  .transform((value) => value?.trim() ?? '');
/** Models often put a number in quotes. */
const numeric = z
  .preprocess(
    (value) => (typeof value === 'string' && /^\s*\d+(?:\.\d+)?\s*$/.test(value) ? Number(value) : value),
    z.number().nullish(),
  )
  .optional();
const severity = z
  .string()
  .transform((name) => SEVERITIES.find((known) => known.toLowerCase() === name.trim().toLowerCase()))
  .pipe(z.enum(SEVERITIES));

export const pointer = z.union([
  z.object({ path: z.string(), line: z.number().nullable().default(null) }),
  z.object({ platform: z.string(), session: z.string().nullable(), line: z.number() }),
]);

export const findingsFile = z.object({
  summary: z.object({
    projectName: text,
    locale: text,
    overview: text,
    dimensions: z.array(z.object({ id: z.string(), label: text, score: numeric, summary: text })).default([]),
  }),
  findings: z.array(
    z.object({
      id: text,
      title: z.string(),
      severity,
      reason: text,
      dimensionRefs: z.array(z.string()).default([]),
      aiFixPrompt: text,
      expectedOutput: z.union([z.array(z.string()).transform((lines) => lines.join('\n')), text]),
      count: numeric,
      denominator: numeric,
      unit: text,
      // Other writers of this file use the name for other things.
      evidence: z.union([z.array(pointer), z.unknown().transform(() => [])]).default([]),
    }),
  ),
});

export type FindingsFile = z.output<typeof findingsFile>;

/** What `--validate` asks beyond the shape. */
export function flawsOf({ summary, findings }: FindingsFile): string[] {
  const known = new Set<string>(DIMENSIONS);
  const ids = findings.map(({ id }) => id);
  const choices = `must be one of ${DIMENSIONS.join(', ')}`;
  return [
    summary.overview === '' && 'summary.overview is empty',
    ...DIMENSIONS.map(
      (id) =>
        summary.dimensions.filter((dimension) => dimension.id === id).length !== 1 &&
        `summary.dimensions must have ${id} once`,
    ),
    ...summary.dimensions.flatMap(({ id, score }, index) => [
      !known.has(id) && `summary.dimensions[${index}].id ${choices}`,
      typeof score === 'number' &&
        (score < 0 || score > 100) &&
        `summary.dimensions[${index}].score must be from 0 to 100`,
    ]),
    ...findings.flatMap((finding, index) => [
      ...(['id', 'title', 'reason', 'aiFixPrompt', 'dimensionRefs'] as const).map(
        (field) => finding[field].length === 0 && `findings[${index}].${field} is empty`,
      ),
      ids.indexOf(finding.id) < index && `findings[${index}].id is used twice`,
      !finding.dimensionRefs.every((id) => known.has(id)) && `findings[${index}].dimensionRefs ${choices}`,
    ]),
  ].filter((flaw) => flaw !== false);
}

export function reportOfFindings({ summary, findings }: FindingsFile, language: Language): Report {
  const words = WORDS[language];
  const labelOf = (id: string): string => {
    const known = DIMENSIONS.find((dimension) => dimension === id);
    return known
      ? words.dimensions[known][0]
      : summary.dimensions.find((each) => each.id === id)?.label || id;
  };
  return {
    language,
    projectName: summary.projectName,
    context: [],
    overview: summary.overview,
    figures: [],
    dimensions: summary.dimensions.map(({ id, score, summary }) => ({
      label: labelOf(id),
      verdict: typeof score === 'number' ? `${score} / 100` : words.unscored,
      tone: 'neutral',
      summary,
      rules: [],
    })),
    findings: findings.map(({ severity, title, reason, count, denominator, unit, ...finding }) => ({
      severity,
      dimensions: finding.dimensionRefs.map(labelOf),
      title,
      reason,
      share: typeof count === 'number' && denominator ? shareOf(count, denominator, unit, words) : null,
      fix: finding.aiFixPrompt,
      verify: finding.expectedOutput,
      evidence: finding.evidence.map((each) => pointerText(each, words)),
    })),
    charts: null,
    tables: [],
    unobserved: [],
    footer: words.writtenFooter,
  };
}
