/** A `findings.json` that a person or a model wrote: its shape, its stricter rules, and its report. */
import * as z from 'zod';
import { DIMENSIONS, SEVERITIES, type Language } from '../../findings/finding.ts';
import { boundedText } from '../../review/checked-file.ts';
import { pointerText, shareOf } from '../labels.ts';
import type { Report } from '../report.ts';
import { WORDS } from '../words/index.ts';

const MAX_FINDINGS = 2000;

const text = boundedText.nullish().transform((value) => value?.trim() ?? '');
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

/** A line that is no number, such as a range, is left out, and its file is still shown. */
const line = numeric.catch(null).transform((number) => number ?? null);
const pointer = z.union([
  z.object({ path: boundedText, line }),
  z.object({
    platform: boundedText.trim(),
    session: text.transform((id) => id || null),
    line: line.pipe(z.number()),
  }),
]);
/** Other writers of this file use the name for other things, so what is no pointer is passed over. */
const evidence = z
  .array(pointer.nullable().catch(null))
  .catch([])
  .transform((pointers) => pointers.filter((each) => each !== null));

export const findingsFile = z.object({
  summary: z.object({
    projectName: text,
    locale: text,
    overview: text,
    dimensions: z
      .array(z.object({ id: boundedText, label: text, score: numeric, summary: text }))
      .default([]),
  }),
  findings: z
    .array(
      z.object({
        id: text,
        title: boundedText,
        severity,
        reason: text,
        dimensionRefs: z.array(boundedText).default([]),
        aiFixPrompt: text,
        expectedOutput: z
          .union([z.array(z.string()).transform((lines) => lines.join('\n')), z.string().nullish()])
          .pipe(text),
        count: numeric,
        denominator: numeric,
        unit: text,
        evidence,
      }),
    )
    .max(MAX_FINDINGS),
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
  // Our own names win, and then the first label that the file gives an id.
  const labels = new Map([
    ...summary.dimensions.toReversed().map(({ id, label }) => [id, label] as const),
    ...DIMENSIONS.map((id) => [id, words.dimensions[id][0]] as const),
  ]);
  const labelOf = (id: string): string => labels.get(id) || id;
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
