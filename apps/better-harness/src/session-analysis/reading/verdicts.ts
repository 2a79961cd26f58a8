/** Decides what becomes of each session, and makes one summary of the files of those that count. */
import { unpack } from '../../cache/packed-summary.ts';
import { contains, type Window } from '../../scope/window.ts';
import { gap, type Gap } from '../../transcripts/gaps.ts';
import { clip, usageOf, type Step, type Summary } from '../../transcripts/summary.ts';
import type { Fate } from '../coverage.ts';
import { Copies } from './copies.ts';
import type { Family } from './families.ts';
import type { Transcript } from './transcript.ts';

export interface HostSessions {
  readonly platform: string;
  readonly families: readonly Family[];
}

export interface Verdict {
  readonly id: string | null;
  /** `null` for subagents whose session has no file. */
  readonly fate: Fate | null;
  /** By the id of the transcript that has them. */
  readonly gaps: readonly (readonly [string | null, readonly Gap[]])[];
  /** `null` if there is nothing to count. */
  readonly summary: Summary | null;
}

/** Oldest first, so that a fork comes after what it copied. Only one session is unpacked at a time. */
export function* verdictsOn(
  hosts: readonly HostSessions[],
  window: Window,
): Generator<Verdict & { readonly platform: string }> {
  for (const { platform, families } of hosts) {
    const copies = new Copies(keyCountOf(families));
    const dated = families.map((family) => ({ family, start: startOf(family) }));
    for (const { family } of dated.sort((left, right) => left.start - right.start))
      yield { platform, ...verdictOn(family, window, copies) };
  }
}

function keyCountOf(families: readonly Family[]): number {
  return families
    .flatMap(({ session, subagents }) => [session, ...subagents])
    .reduce((count, file) => count + (file?.transcript.summary?.keyCount ?? 0), 0);
}

function startOf({ session, subagents }: Family): number {
  return (session ?? subagents[0])?.transcript.summary?.startedAt ?? 0;
}

function verdictOn({ id, session, subagents, inWorkspace }: Family, window: Window, copies: Copies): Verdict {
  const leftOut = (fate: Fate, gaps: Verdict['gaps'] = []): Verdict => ({
    id,
    fate: session && fate,
    gaps,
    summary: null,
  });
  if (inWorkspace === false) return leftOut('otherWorkspace');
  if (inWorkspace === null) {
    const problem = session?.transcript.problem ?? 'no-transcript';
    return leftOut('skipped', [[id, [gap(problem === 'no-transcript' ? 'unknown-workspace' : problem)]]]);
  }

  const gaps: [string | null, readonly Gap[]][] = [];
  const partOf = (transcript: Transcript): Summary | null => {
    gaps.push([transcript.id, gapsIn(transcript)]);
    return ownWorkIn(transcript, window, copies);
  };
  const main = session && partOf(session.transcript);
  const delegated = subagents.flatMap(({ transcript }) => partOf(transcript) ?? []);
  const parts = main ? [main, ...delegated] : delegated;
  if (parts[0] === undefined) return leftOut('skipped', gaps);

  const summary = merged(parts[0], parts);
  const usage = usageOf(summary);
  if (summary.steps.length + usage.length === 0 && !contains(window, summary.startedAt ?? 0))
    return leftOut('outsideWindow');
  if (usage.some(({ tokens }) => tokens.inputTokens === null || tokens.outputTokens === null))
    gaps.push([id, [gap('incomplete-usage')]]);
  if (!main) gaps.push([id, [gap('orphaned-subagent')]]);
  return { id, fate: session && (main ? 'counted' : 'skipped'), gaps, summary };
}

/** The part of a file that is inside the window and no copy. `null` if the file has no readable event. */
function ownWorkIn(
  { id, parentId, summary: packed }: Transcript,
  window: Window,
  copies: Copies,
): Summary | null {
  if (packed === null || packed.startedAt === null) return null;
  const own = packed.keyCount > 0 ? copies.dropFrom(unpack(packed)) : unpack(packed);
  if (parentId !== null) return clip(asSubagent(own, id ?? ''), window);
  return packed.span?.every((at) => contains(window, at)) ? own : clip(own, window);
}

function gapsIn({ problem, summary }: Transcript): readonly Gap[] {
  if (summary && (summary.startedAt !== null || summary.gaps.length > 0)) return summary.gaps;
  return [gap(problem ?? 'no-transcript')];
}

/** The file stands for one subagent, and no person sent its prompt. */
function asSubagent(summary: Summary, subagent: string): Summary {
  const start: Step = {
    kind: 'subagent',
    at: summary.startedAt ?? 0,
    line: 1,
    name: null,
    outcome: 'unknown',
  };
  const steps = [start, ...summary.steps.filter(({ kind }) => kind !== 'prompt')];
  return { ...summary, steps: steps.map((step) => ({ ...step, subagent })) };
}

function merged(first: Summary, parts: readonly Summary[]): Summary {
  if (parts.length === 1) return first;
  return {
    startedAt: first.startedAt,
    steps: parts.flatMap(({ steps }) => steps).sort((left, right) => left.at - right.at),
    requests: parts.flatMap(({ requests }) => requests).sort((left, right) => left.at - right.at),
    runs: parts.flatMap(({ runs }) => runs),
    gaps: parts.flatMap(({ gaps }) => gaps),
    unknownEvents: parts.reduce((count, { unknownEvents }) => count + unknownEvents, 0),
  };
}
