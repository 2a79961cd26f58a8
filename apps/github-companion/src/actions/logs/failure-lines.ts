/** Finds the step that failed in a job's log, and gives the lines that explain it. */
import type { LogLine, StampedLine } from './log-lines.ts';
import { StepEvidence } from './step-evidence.ts';

const STEP_START = /^(?:##\[group\]Run |Post job cleanup\.|Cleaning up orphan processes)/;
/** Output that never closes the group of its step's script is not taken for that script for ever. */
const MAX_SCRIPT_LINES = 500;

/**
 * The most telling line comes first. A log does not name its steps, and one that was allowed to fail leaves errors
 * too, so `startedAt`, the time at which the failed step began, tells them apart.
 */
export async function failureLines(
  log: AsyncIterable<readonly StampedLine[]>,
  startedAt?: string | null,
): Promise<LogLine[]> {
  const start = startedAt ? new Date(startedAt).toISOString().slice(0, 19) : '';
  let fallback: StepEvidence | undefined;
  for await (const step of stepsOf(log)) {
    if (step.ending && step.startedAt >= start) return step.ranked();
    if (weightOf(step) >= weightOf(fallback)) fallback = step;
  }
  return fallback?.ranked() ?? [];
}

function weightOf(step: StepEvidence | undefined): number {
  return step?.ending ? 2 : Number(step?.hasClues ?? -1);
}

/** The runner's clean-up counts only if it failed. */
async function* stepsOf(log: AsyncIterable<readonly StampedLine[]>): AsyncGenerator<StepEvidence> {
  let step = new StepEvidence('');
  let isCleanUp = false;
  /** A step opens with its script and environment in a group, which are not its output. */
  let script: StampedLine[] | undefined;
  const keepScript = (): void => {
    for (const line of script ?? []) step.add(line);
    script = undefined;
  };

  for await (const batch of log) {
    for (const line of batch) {
      if (STEP_START.test(line.text)) {
        keepScript();
        if (!isCleanUp || step.ending) yield step;
        isCleanUp = !line.text.startsWith('##');
        [step, script] = [new StepEvidence(line.time), isCleanUp ? undefined : []];
      } else if (script === undefined) step.add(line);
      else if (line.text === '##[endgroup]') script = undefined;
      else if (script.push(line) > MAX_SCRIPT_LINES) keepScript();
    }
  }
  keepScript();
  if (!isCleanUp || step.ending) yield step;
}
