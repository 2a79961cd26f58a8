/** A review as `findings.json`, the file that `harness render` takes and that the skill adds to. */
import type {
  Dimension,
  DimensionResult,
  Finding,
  Language,
  Pointer,
  Severity,
  Translated,
} from '../findings/finding.ts';
import type { Review } from '../review/review.ts';

export interface FindingsJson {
  readonly summary: {
    readonly projectName: string;
    readonly locale: Language;
    /** The name of the review's framework, not of a language model. */
    readonly modelId: string;
    readonly reportContractVersion: number;
    readonly overview: string;
    /** A score takes judgement, so a review without a model has only a state. */
    readonly dimensions: readonly (DimensionResult & { label: string; score: null; summary: string })[];
    readonly aiAgentPractice: {
      readonly inspectedSurfaces: readonly string[];
      readonly coverageRows: readonly { readonly surface: string; readonly count: number }[];
    };
  };
  readonly findings: readonly {
    readonly id: string;
    readonly title: string;
    readonly severity: Severity;
    readonly reason: string;
    readonly dimensionRefs: readonly Dimension[];
    readonly aiFixPrompt: string;
    readonly expectedArtifact: string;
    readonly expectedOutput: readonly string[];
    readonly count: number;
    readonly denominator: number;
    readonly unit: string;
    readonly evidence: readonly Pointer[];
  }[];
}

const LABELS: Readonly<Record<Dimension, Translated>> = {
  'task-understanding': { en: 'Task understanding', 'zh-CN': '任务理解' },
  'controlled-execution': { en: 'Controlled execution', 'zh-CN': '可控执行' },
  'change-validation': { en: 'Change validation', 'zh-CN': '改动验证' },
  'reliable-delivery': { en: 'Reliable delivery', 'zh-CN': '可靠交付' },
  'learning-capture': { en: 'Learning capture', 'zh-CN': '经验沉淀' },
};

const STATES: Readonly<Record<DimensionResult['state'], Translated>> = {
  'needs-attention': { en: 'Needs attention.', 'zh-CN': '需要关注。' },
  clear: { en: 'No finding in what was observed.', 'zh-CN': '在已观测的范围内没有发现问题。' },
  unobserved: { en: 'Could not be observed.', 'zh-CN': '无法观测。' },
};

export function findingsJsonOf(review: Review, language: Language): FindingsJson {
  const kinds = (review.inventory?.assets ?? []).map(({ kind }) => kind);
  const surfaces = [...new Set(kinds)];
  return {
    summary: {
      projectName: review.projectName,
      locale: language,
      modelId: 'agent-work-loop-v4',
      reportContractVersion: 26,
      overview: overviewOf(review)[language],
      dimensions: review.dimensions.map(({ id, state }) => ({
        id,
        label: LABELS[id][language],
        score: null,
        state,
        summary: STATES[state][language],
      })),
      aiAgentPractice: {
        inspectedSurfaces: surfaces,
        coverageRows: surfaces.map((surface) => ({
          surface,
          count: kinds.filter((kind) => kind === surface).length,
        })),
      },
    },
    findings: review.findings.map((finding) => entryOf(finding, language)),
  };
}

function overviewOf({ findings, rules }: Review): Translated {
  const unobserved = rules.filter(({ state }) => state === 'unobserved').length;
  return {
    en: `Findings: ${findings.length}. Rules that could not be observed: ${unobserved} of ${rules.length}.`,
    'zh-CN': `共 ${findings.length} 项发现。${rules.length} 条规则中有 ${unobserved} 条无法观测。`,
  };
}

function entryOf(finding: Finding, language: Language): FindingsJson['findings'][number] {
  const { id, severity, dimension, count, denominator, evidence } = finding;
  const { title, reason, unit, fix, verify } = finding.words[language];
  return {
    id,
    title,
    severity,
    reason,
    dimensionRefs: [dimension],
    aiFixPrompt: fix,
    expectedArtifact: evidence.some((pointer) => 'path' in pointer) ? 'Config' : 'Rule',
    expectedOutput: [verify],
    count,
    denominator,
    unit,
    evidence,
  };
}
