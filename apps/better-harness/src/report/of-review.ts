/** Puts a review into words. */
import type { Total } from '@dsh-tack/evidence';
import type { Finding, Language } from '../findings/finding.ts';
import type { Review, SessionLane } from '../review/review.ts';
import { chartsOf } from './charts.ts';
import { hostName, periodText, pointerText, shareOf } from './labels.ts';
import { compact, grouped } from './plain-text.ts';
import type { Figure, Report, ReportDimension, ReportFinding } from './report.ts';
import { tablesOf } from './tables.ts';
import { unobservedOf } from './unobserved.ts';
import { WORDS, type Words } from './words/index.ts';

const TONES = { 'needs-attention': 'warning', clear: 'good', unobserved: 'neutral' } as const;

export function reportOfReview(review: Review, language: Language): Report {
  const words = WORDS[language];
  const { findings, sessions } = review;
  const lane = 'skipped' in sessions || sessions.byHost.length === 0 ? null : sessions;
  return {
    language,
    projectName: review.projectName,
    context: [
      periodText(review.scope, words),
      ...(lane ? [words.list(lane.byHost.map(({ platform }) => hostName(platform)))] : []),
      words.madeOn(review.generatedAt.slice(0, 10)),
    ],
    overview: words.overview(findings.length, findings.filter(({ severity }) => severity === 'High').length),
    figures: lane ? figuresOf(lane, words) : [],
    dimensions: dimensionsOf(review, language),
    findings: findings.map((finding) => findingOf(finding, language)),
    charts: lane && chartsOf(lane, words),
    tables: tablesOf(review, lane, words),
    unobserved: unobservedOf(review, language),
    footer: words.footer,
  };
}

function figuresOf({ totals, tokenEvidence, cost, byHost }: SessionLane, words: Words): Figure[] {
  const text = (total: Total, format = compact): string => {
    if (total.kind === 'unknown') return words.unknown;
    return total.kind === 'partial' ? words.atLeast(format(total.value)) : format(total.value);
  };
  const count = (value: number | null): string => (value === null ? words.unknown : grouped(value));
  const { subagents, failedToolCalls, deniedToolCalls } = totals;
  const lacksFailures =
    failedToolCalls !== null && byHost.some((host) => host.totals.failedToolCalls === null);
  const cached = tokenEvidence.cacheReadTokens;
  return [
    {
      label: words.sessions,
      value: count(totals.sessions),
      note: subagents ? words.subagentsNote(subagents) : '',
    },
    { label: words.prompts, value: count(totals.userTurns) },
    { label: words.toolCalls, value: count(totals.toolCalls) },
    {
      label: words.failedCalls,
      value: lacksFailures ? words.atLeast(count(failedToolCalls)) : count(failedToolCalls),
      note: deniedToolCalls ? words.deniedNote(deniedToolCalls) : '',
    },
    {
      label: words.inputTokens,
      value: text(tokenEvidence.inputTokens),
      note: cached.kind === 'unknown' ? '' : words.cachedNote(text(cached)),
    },
    { label: words.outputTokens, value: text(tokenEvidence.outputTokens) },
    { label: words.cost, value: text(cost, dollars) },
  ];
}

function dollars(amount: number): string {
  return `$${amount > 0 && amount < 0.01 ? amount.toPrecision(1) : amount.toFixed(2)}`;
}

function dimensionsOf({ dimensions, rules }: Review, language: Language): ReportDimension[] {
  const words = WORDS[language];
  return dimensions.map(({ id, state }) => ({
    label: words.dimensions[id][0],
    summary: words.dimensions[id][1],
    verdict: words.dimensionStates[state],
    tone: TONES[state],
    rules: rules
      .filter(({ dimension }) => dimension === id)
      .map((rule) => ({ name: rule.name[language], state: rule.state })),
  }));
}

function findingOf(finding: Finding, language: Language): ReportFinding {
  const words = WORDS[language];
  const { severity, count, denominator } = finding;
  const { title, reason, unit, fix, verify } = finding.words[language];
  return {
    severity,
    dimensions: [words.dimensions[finding.dimension][0]],
    title,
    reason,
    share: shareOf(count, denominator, unit, words),
    fix,
    verify,
    evidence: finding.evidence.map((pointer) => pointerText(pointer, words)),
  };
}
