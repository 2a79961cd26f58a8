/** A review in a few lines, for a terminal, a chat or a model. Its length does not depend on the review's. */
import type { Language, Severity } from '../findings/finding.ts';
import type { Review } from '../review/review.ts';
import { reportOfReview } from './of-review.ts';
import { oneLine } from './plain-text.ts';
import { WORDS } from './words/index.ts';

export type Emphasis = Severity | 'heading' | 'aside';

export interface SummaryStyle {
  readonly maxFindings: number;
  /** Adds each finding's reason, check and evidence, and the unobserved rules, for a reader with no report at hand. */
  readonly inFull?: boolean;
  readonly paint?: (emphasis: Emphasis, text: string) => string;
}

export function summaryOf(review: Review, language: Language, style: SummaryStyle): string {
  const { maxFindings, inFull = false, paint } = style;
  const words = WORDS[language];
  const { projectName, context, figures, overview, findings } = reportOfReview(review, language);
  const say = (emphasis: Emphasis, text: string): string => paint?.(emphasis, oneLine(text)) ?? oneLine(text);
  const figureTexts = figures.map(({ label, value }) => `${label} ${value}`);
  const unobserved = review.rules.filter(({ state }) => state === 'unobserved');
  const coverage = 'skipped' in review.sessions ? null : review.sessions.coverage;

  const paragraphs = [
    [
      say('heading', `${projectName} · ${overview}`),
      say('aside', context.slice(0, -1).join(' · ')),
      figureTexts.slice(0, 4).join(' · '),
      figureTexts.slice(4).join(' · '),
      coverage === null && words.sessionsSkipped,
      coverage !== null && figures.length === 0 && words.noSessions,
      ...(coverage?.searched?.folders ?? []).map(({ path, exists }) =>
        say('aside', words.lookedIn(path, exists)),
      ),
    ],
    ...findings
      .slice(0, maxFindings)
      .map(({ severity, title, share, reason, fix, verify, evidence }) => [
        `${say(severity, `[${words.severities[severity]}]`)} ${oneLine(title)} ${say('aside', `(${share?.text ?? ''})`)}`,
        ...[
          inFull && reason,
          `${words.fix}: ${fix}`,
          inFull && `${words.verify}: ${verify}`,
          inFull && evidence.length > 0 && `${words.evidence}: ${evidence.slice(0, 3).join('; ')}`,
        ].map((line) => line && `  ${oneLine(line)}`),
      ]),
    [
      findings.length > maxFindings && `… ${words.more(findings.length - maxFindings)}`,
      unobserved.length > 0 && say('aside', words.unobservedCount(unobserved.length)),
      ...(inFull ? unobserved : []).map(({ name }) => `  ${oneLine(name[language])}`),
      coverage?.status === 'partial' && say('aside', words.partialCoverage),
    ],
  ];
  return paragraphs
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n');
}
