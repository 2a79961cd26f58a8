/**
 * A summary in a few kilobytes: the form in which it crosses threads, waits its turn and is cached.
 * Fields are spelled out, in the same order both ways, because that unpacks ten times as fast as JSON parses.
 */
import type { Check } from '../transcripts/checks.ts';
import type { Step, Summary, Usage } from '../transcripts/summary.ts';
import { TapeReader, TapeWriter, type Tape } from './tape.ts';

export interface PackedSummary extends Pick<Summary, 'startedAt' | 'gaps' | 'unknownEvents'>, Tape, Outline {}

/** What spares a scan from going through every entry. */
interface Outline {
  /** The times of the first and the last entry. `null` if there is none. */
  readonly span: readonly [number, number] | null;
  readonly keyCount: number;
}

export function pack({ steps, requests, runs, ...rest }: Summary): PackedSummary {
  const tape = new TapeWriter();
  putList(tape, steps, putStep);
  putList(tape, requests, putUsage);
  putList(tape, runs, (_, run) => {
    putList(tape, run.totals, putUsage);
    putList(tape, run.requests, putUsage);
  });
  const ofRuns = runs.flatMap((run) => run.totals.concat(run.requests));
  return { ...rest, ...tape.finish(), ...outlineOf([steps, requests, ofRuns]) };
}

function outlineOf(lists: readonly (readonly (Step | Usage)[])[]): Outline {
  let [first, last, keyCount] = [Infinity, -Infinity, 0];
  for (const entries of lists) {
    for (const { at, key } of entries) {
      first = Math.min(first, at);
      last = Math.max(last, at);
      if (key !== undefined) keyCount += 1;
    }
  }
  return { span: first <= last ? [first, last] : null, keyCount };
}

export function unpack(packed: PackedSummary): Summary {
  const tape = new TapeReader(packed);
  return {
    startedAt: packed.startedAt,
    steps: takeList(tape, takeStep),
    requests: takeList(tape, takeUsage),
    runs: takeList(tape, () => ({ totals: takeList(tape, takeUsage), requests: takeList(tape, takeUsage) })),
    gaps: packed.gaps,
    unknownEvents: packed.unknownEvents,
  };
}

function putList<Item>(
  tape: TapeWriter,
  items: readonly Item[],
  put: (tape: TapeWriter, item: Item) => void,
): void {
  tape.put(items.length);
  for (const item of items) put(tape, item);
}

function takeList<Item>(tape: TapeReader, take: (tape: TapeReader) => Item): Item[] {
  const items: Item[] = [];
  for (let left = tape.take() as number; left > 0; left -= 1) items.push(take(tape));
  return items;
}

/** Makes the compiler ask for every field, the optional ones too. */
type EveryField<Shape> = Shape extends unknown ? Record<keyof Shape, unknown> : never;

function putStep(tape: TapeWriter, step: Step): void {
  tape.put(step.kind);
  tape.put(step.at);
  tape.put(step.line);
  tape.put(step.subagent);
  tape.put(step.key);
  tape.put(step.name);
  tape.put(step.outcome);
  if (step.kind !== 'tool') return;
  tape.put(step.action);
  tape.put(step.exitCode);
  tape.put(step.outputBytes);
  tape.put(step.check?.kind);
  if (step.check) tape.put(step.check.masked);
  tape.put(step.command);
  tape.put(step.risk);
  tape.put(step.editsOnlyDocs);
  tape.put(step.server);
  tape.put(step.fingerprint);
}

function takeStep(tape: TapeReader): Step {
  const kind = tape.take();
  const at = tape.take();
  const line = tape.take();
  const subagent = tape.take();
  const key = tape.take();
  const name = tape.take();
  const outcome = tape.take();
  if (kind !== 'tool')
    return { kind, at, line, subagent, key, name, outcome } satisfies EveryField<
      Exclude<Step, { kind: 'tool' }>
    > as Step;
  return {
    kind,
    at,
    line,
    subagent,
    key,
    name,
    outcome,
    action: tape.take(),
    exitCode: tape.take(),
    outputBytes: tape.take(),
    check: takeCheck(tape),
    command: tape.take(),
    risk: tape.take(),
    editsOnlyDocs: tape.take(),
    server: tape.take(),
    fingerprint: tape.take(),
  } satisfies EveryField<Extract<Step, { kind: 'tool' }>> as Step;
}

function takeCheck(tape: TapeReader): EveryField<Check> | null {
  const kind = tape.take();
  return kind === undefined ? null : { kind, masked: tape.take() };
}

function putUsage(tape: TapeWriter, { at, key, source, model, tokens, dollars }: Usage): void {
  tape.put(at);
  tape.put(key);
  tape.put(source);
  tape.put(model);
  tape.put(tokens.inputTokens);
  tape.put(tokens.cacheReadTokens);
  tape.put(tokens.cacheWriteTokens);
  tape.put(tokens.outputTokens);
  tape.put(dollars);
}

function takeUsage(tape: TapeReader): Usage {
  return {
    at: tape.take(),
    key: tape.take(),
    source: tape.take(),
    model: tape.take(),
    tokens: {
      inputTokens: tape.take(),
      cacheReadTokens: tape.take(),
      cacheWriteTokens: tape.take(),
      outputTokens: tape.take(),
    },
    dollars: tape.take(),
  } satisfies EveryField<Usage> as Usage;
}
