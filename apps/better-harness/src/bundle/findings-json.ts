/** A review as `findings.json`, the file that `harness render` takes and that the skill adds to. */
import type {
  Dimension,
  DimensionResult,
  Finding,
  Language,
  Pointer,
  Severity,
} from '../findings/finding.ts';
import { WORDS } from '../report/words/index.ts';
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

export function findingsJsonOf(review: Review, language: Language): FindingsJson {
  const words = WORDS[language];
  const high = review.findings.filter(({ severity }) => severity === 'High');
  const kinds = (review.inventory?.assets ?? []).map(({ kind }) => kind);
  const surfaces = [...new Set(kinds)];
  return {
    summary: {
      projectName: review.projectName,
      locale: language,
      modelId: 'agent-work-loop-v4',
      reportContractVersion: 26,
      overview: words.overview(review.findings.length, high.length),
      dimensions: review.dimensions.map(({ id, state }) => ({
        id,
        label: words.dimensions[id][0],
        score: null,
        state,
        summary: words.dimensionStates[state],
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
