/** Writes the sessions in scope as content-free facts, one JSON object a line. */
import { allow } from '@dsh-tack/evidence';
import type { Scope } from '../scope/scope.ts';
import type { Coverage } from '../session-analysis/coverage.ts';
import { scan, type ScannedSession, type ScanOptions } from '../session-analysis/scan.ts';
import type { Step, Usage } from '../transcripts/summary.ts';
import { BLANK_FACT, type Fact } from './fact.ts';

type Draft = Partial<Fact> & Pick<Fact, 'fact' | 'fact_id'>;

/** `write` gets whole lines, a session at a time. */
export async function exportFacts(
  scope: Scope,
  write: (lines: string) => void,
  options?: ScanOptions,
): Promise<Coverage> {
  const coverage = await scan(scope, (session) => write(linesOf(session)), options);
  for (const { code, count, examples } of coverage.gaps) {
    const [example] = examples;
    const place = { session_id: example?.session ?? null, line_number: example?.line ?? null };
    write(lineOf({ fact: 'gap', fact_id: code, name: code, occurrences: count, ...place }));
  }
  return coverage;
}

export function linesOf({ platform, id, isOrphan, summary }: ScannedSession): string {
  const { startedAt, steps, requests, runs, unknownEvents } = summary;
  const drafts: Draft[] = [
    {
      fact: 'session',
      fact_id: 'session',
      occurred_at: allow.time(startedAt),
      is_orphan: isOrphan,
      occurrences: unknownEvents,
    },
    ...steps.map(ofStep),
    ...requests.map((usage) => ofUsage('usage', usage, null)),
    ...runs.flatMap((run) => {
      const runId = allow.time((run.totals[0] ?? run.requests[0])?.at);
      return [
        ...run.totals.map((usage) => ofUsage('usage', usage, runId)),
        ...run.requests.map((usage) => ofUsage('usage_part', usage, runId)),
      ];
    }),
  ];
  const session = { platform, session_id: id ?? `unnamed-${String(startedAt)}` };
  // One line of a transcript can hold several calls.
  const repeats = new Map<string, number>();
  return drafts
    .map((draft) => {
      const repeat = repeats.get(draft.fact_id) ?? 0;
      repeats.set(draft.fact_id, repeat + 1);
      return lineOf({ ...draft, ...session, fact_id: `${draft.fact_id}:${repeat}` });
    })
    .join('');
}

function lineOf(draft: Draft): string {
  return `${JSON.stringify({ ...BLANK_FACT, ...draft })}\n`;
}

function ofStep(step: Step): Draft {
  const common = {
    fact: step.kind,
    fact_id: `${step.kind}:${step.subagent ?? ''}:${step.line}`,
    occurred_at: allow.time(step.at),
    subagent_id: step.subagent ?? null,
    line_number: step.line,
    name: step.name,
    outcome: step.outcome,
  };
  if (step.kind !== 'tool') return common;
  return {
    ...common,
    tool_action: step.action,
    exit_code: step.exitCode,
    output_bytes: step.outputBytes,
    check_kind: step.check?.kind ?? null,
    check_masked: step.check?.masked ?? null,
    command_class: step.command,
    risk: step.risk,
    docs_only: step.editsOnlyDocs,
    mcp_server: step.server,
    fingerprint: step.fingerprint,
  };
}

/** A request has one id whether or not its run's totals are known yet, so it is never counted beside them. */
function ofUsage(
  fact: 'usage' | 'usage_part',
  { at, key, source, model, tokens, dollars }: Usage,
  runId: string | null,
): Draft {
  return {
    fact,
    fact_id: `${source}:${key ?? at}`,
    occurred_at: allow.time(at),
    name: model,
    usage_source: source,
    run_id: runId,
    input_tokens: tokens.inputTokens,
    cache_read_tokens: tokens.cacheReadTokens,
    cache_write_tokens: tokens.cacheWriteTokens,
    output_tokens: tokens.outputTokens,
    dollars: dollars ?? null,
  };
}
