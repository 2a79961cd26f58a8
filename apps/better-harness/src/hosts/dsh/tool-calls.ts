/** What a DSH tool call did and how it ended. A command that exits with an error still has `isError: false`. */
import { fieldsOf, openingTextOf, type Fields } from '../../transcripts/fields.ts';
import type { Place } from '../../transcripts/summary.ts';
import { mcpServerIn } from '../../transcripts/tool-names.ts';
import type { Ending, RawCall } from '../../transcripts/tool-step.ts';

const ACTIONS = new Map<unknown, RawCall['action']>([
  ['read', 'read'],
  ['read_image', 'read'],
  ['glob', 'read'],
  ['grep', 'read'],
  ['edit', 'edit'],
  ['write', 'edit'],
  ['str_replace_editor', 'edit'],
  ['bash', 'shell'],
  ['pwsh', 'shell'],
  ['skill', 'skill'],
  ['subagent', 'agent'],
  ['subagent_fork', 'agent'],
  ['spawn_teammate', 'agent'],
]);

/** DSH's own last lines of a result. The same words earlier on are the command's output. */
const EXIT_MARK = /(?:^|\n)\[(?:exit code:|shell exited: code) (-?\d{1,10})\](?:$|\nThe persistent .*$)/;
const STOP_MARK =
  /(?:^|\n)\[(?:(?:shell )?killed by signal: \w+|timed out after \d+ms)\](?:$|\nThe persistent .*$)/;
const SANDBOX_MARK = /\n\[sandbox: file access denied under [\w-]+ mode\](?:\n\[.*\])*$/;
const TIMEOUT_NOTICE = 'Your command timed out after ';
const MARKS_LENGTH = 1000;

export function callOf(name: unknown, input: unknown, { at, line }: Place): RawCall {
  const server = mcpServerIn(name);
  if (server !== undefined) return { at, line, name, input, action: 'mcp', server };
  const { command, file_path: file, path = file } = fieldsOf(input);
  const isView = name === 'str_replace_editor' && command === 'view';
  const action = isView ? 'read' : (ACTIONS.get(name) ?? 'other');
  return {
    at,
    line,
    name,
    input,
    action,
    command: action === 'shell' && typeof command === 'string' ? command : undefined,
    paths: action === 'edit' && typeof path === 'string' ? [path] : undefined,
  };
}

export function endingOf(call: RawCall, result: Fields, errorCode: unknown): Omit<Ending, 'outputBytes'> {
  // After a crash, DSH closes a call that was running with an error of its own.
  if (errorCode === 'TOOL_OUTCOME_UNKNOWN') return { outcome: 'unknown', exitCode: null };
  if (errorCode === 'FS_SANDBOX_DENIED') return { outcome: 'denied', exitCode: null };
  if (result.isError === true) return { outcome: 'failed', exitCode: null };
  if (call.action !== 'shell') return { outcome: 'ok', exitCode: null };
  if (fieldsOf(call.input).run_in_background === true) return { outcome: 'unknown', exitCode: null };

  const output = openingTextOf(result.content);
  const marks = output.slice(-MARKS_LENGTH);
  if (STOP_MARK.test(marks) || output.startsWith(TIMEOUT_NOTICE))
    return { outcome: 'failed', exitCode: null };
  const exitCode = Number(EXIT_MARK.exec(marks)?.[1] ?? 0);
  if (exitCode === 0) return { outcome: 'ok', exitCode };
  return { outcome: SANDBOX_MARK.test(marks) ? 'denied' : 'failed', exitCode };
}
