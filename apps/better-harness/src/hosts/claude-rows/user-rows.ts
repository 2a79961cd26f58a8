/** A `user` row is a person's prompt, a tool's result, or text that the host wrote in the person's name. */
import { fieldsOf, openingTextOf, type Fields } from '../../transcripts/fields.ts';
import type { Ending, RawCall } from '../../transcripts/tool-step.ts';

/** A command that runs without the model opens with its name. One that is sent to it opens with its message. */
const NOT_A_PROMPT =
  /^\s*(?:<local-command-|<command-name>|<bash-(?:input|stdout|stderr)>|<task-notification>|\[Request interrupted)/;
const SLASH_COMMAND = /^<command-message>[^<]*<\/command-message>\s*<command-name>\/?([^<]+)</;

// These see only a result's opening words, which is all that the fast path keeps.
const EXITED = /^Exit code (-?\d{1,10})/;
const IN_BACKGROUND = /^Command (?:running in background|was manually backgrounded|did not complete within)/;
/** Versions that have no field for a refusal only say so. */
const REFUSED = /^(?:The user doesn't want to|Permission (?:to use|for this)|Claude requested permissions)/;

export function isPrompt(row: Fields, text: string): boolean {
  if (row.isSidechain === true || row.isMeta === true || row.isCompactSummary === true) return false;
  return (fieldsOf(row.origin).kind ?? 'human') === 'human' && !NOT_A_PROMPT.test(text);
}

/** The skill that a prompt calls by name, as in `/release-notes`. */
export function skillIn(text: string): string | undefined {
  return SLASH_COMMAND.exec(text)?.[1];
}

export function wasApprovedByPerson({ permissionDecision }: Fields): boolean {
  const { decision, source } = fieldsOf(permissionDecision);
  return decision === 'accept' && typeof source === 'string' && source.startsWith('user_');
}

/** Whether a result says by itself that the call was allowed to run. */
export function didRun(isError: boolean, text: string): boolean {
  return !isError || EXITED.test(text);
}

export function endingOf(call: RawCall, result: Fields, row: Fields, outputBytes: number): Ending {
  const isError = result.is_error === true;
  const text = openingTextOf(result.content);
  if (!didRun(isError, text)) {
    const isDenied =
      Boolean(row.toolDenialKind) ||
      fieldsOf(row.permissionDecision).decision === 'reject' ||
      REFUSED.test(text);
    return { outcome: isDenied ? 'denied' : 'failed', exitCode: null, outputBytes };
  }
  const isShell = call.action === 'shell';
  if (isError)
    return { outcome: 'failed', exitCode: isShell ? Number(EXITED.exec(text)?.[1]) : null, outputBytes };
  if (isShell && IN_BACKGROUND.test(text)) return { outcome: 'unknown', exitCode: null, outputBytes };
  // Claude also accepts a `grep` that finds nothing. No check gets such leniency, so for one this is its real code.
  return { outcome: 'ok', exitCode: isShell ? 0 : null, outputBytes };
}
