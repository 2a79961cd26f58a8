/** How a Codex tool call ended. An output has no flag for it, only a header in words before the command's own text. */
import { fieldsOf, parseFields, type Fields } from '../../transcripts/fields.ts';
import type { Outcome } from '../../transcripts/summary.ts';
import { UNFINISHED, type Ending, type RawCall } from '../../transcripts/tool-step.ts';

const PREAMBLE = String.raw`^(?:(?:Chunk ID|Wall time): .*\n)*`;
/** A patch that was sent as a command has its own header inside the command's. */
const EXIT = new RegExp(
  String.raw`${PREAMBLE}(?:Process exited with code|(?:Output:\n)?Exit code:) (-?\d{1,10})\b`,
);
const RUNNING = new RegExp(String.raw`${PREAMBLE}Process running with session ID (\d+)`);
/** A process that could not start is called rejected too. */
const REFUSAL =
  /^(?:(?:exec command|patch|user) rejected\b|user cancelled MCP|approval policy is|(?:\w+ failed.{0,2000}?)?Rejected\((?!\\?"Failed to)|`.{0,2000}?` rejected: )/s;
const ERROR =
  /^(?:apply_patch verification failed|\w+ failed\b|failed to |invalid agent id|unable to |unsupported (?:custom tool )?call|execution error|tool call error|err: |command timed out)/;
const INTERRUPTED = /^(?:Wall time: .*\n)?aborted\b/;

/** Stands for the exit code of a process that Codex could not start, or stopped when the session closed. */
const NO_EXIT = -1;

const STATUSES = new Map<unknown, Outcome>([
  ['completed', 'ok'],
  ['failed', 'failed'],
  ['declined', 'denied'],
]);

/** The id of the process, if the command was still running when the call returned. */
export function processIn(output: string): number | null {
  const running = RUNNING.exec(output);
  return running && Number(running[1]);
}

export function endingOfVerdict(verdict: Fields, action: RawCall['action']): Ending {
  if (verdict.exit_code === NO_EXIT && verdict.status !== 'declined') return UNFINISHED;
  const outcome = STATUSES.get(verdict.status) ?? legacyOutcome(verdict);
  const stated = outcome === 'failed' ? integer(verdict.exit_code) : null;
  return { outcome, exitCode: outcome === 'ok' && action === 'shell' ? 0 : stated, outputBytes: null };
}

export function endingOfOutput(
  output: string,
  action: RawCall['action'],
  verdict: Ending,
  outputBytes: number,
): Ending {
  const runs = action === 'shell' || action === 'edit';
  const exitCode = runs && verdict.outcome !== 'denied' ? exitCodeIn(output) : null;
  if (exitCode !== null) return { outcome: exitCode === 0 ? 'ok' : 'failed', exitCode, outputBytes };
  // A refusal is a failure too in some verdicts.
  if (verdict.outcome !== 'ok' && REFUSAL.test(output)) return { outcome: 'denied', exitCode, outputBytes };
  if (verdict.outcome !== 'unknown') return { ...verdict, outputBytes };
  if (ERROR.test(output)) return { outcome: 'failed', exitCode, outputBytes };
  const isOpen = INTERRUPTED.test(output) || (runs && RUNNING.test(output));
  return { outcome: isOpen ? 'unknown' : 'ok', exitCode, outputBytes };
}

/** Older versions write JSON in the place of a header. */
function exitCodeIn(output: string): number | null {
  if (output.startsWith('{')) return integer(fieldsOf(parseFields(output).metadata).exit_code);
  const exit = EXIT.exec(output);
  return exit && Number(exit[1]);
}

function legacyOutcome({ success, exit_code: exitCode, result }: Fields): Outcome {
  const { Ok: answer, Err: error } = fieldsOf(result);
  if (success === false || exitCode || error !== undefined || fieldsOf(answer).isError === true)
    return 'failed';
  return success === true || exitCode === 0 || answer !== undefined ? 'ok' : 'unknown';
}

function integer(value: unknown): number | null {
  return Number.isSafeInteger(value) ? (value as number) : null;
}
