/** Qwen Code's own tools, and how a call ended. A subagent's results have no `status`. */
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import type { Ending, RawCall } from '../../transcripts/tool-step.ts';
import { toolTable } from '../claude-rows/tools.ts';

export const QWEN_TOOLS = toolTable({
  read: ['read_file', 'read_many_files', 'grep_search', 'search_file_content', 'glob', 'list_directory'],
  edit: ['edit', 'replace', 'write_file', 'notebook_edit'],
  shell: ['run_shell_command'],
  skill: ['skill'],
  agent: ['agent', 'task'],
  plan: ['exit_plan_mode', 'todo_write'],
});

/** Qwen's own lines, after the command's output. Older versions call the result a success whatever they say. */
const EXIT_MARK = /^.*\nExit Code: (-?\d{1,10})\r?\nSignal: /s;
const EXIT_MARK_LENGTH = 1000;
const REFUSED = /^\[Operation Cancelled\] Reason: User did not allow/;

export function endingOf(call: RawCall, response: Fields, result: Fields, outputBytes: number): Ending {
  const { error } = response;
  if (result.errorType === 'execution_denied' || (typeof error === 'string' && REFUSED.test(error)))
    return { outcome: 'denied', exitCode: null, outputBytes };
  const isShell = call.action === 'shell';
  const exitCode = isShell ? exitCodeIn(response, result) : null;
  if (exitCode || error || result.status === 'error') return { outcome: 'failed', exitCode, outputBytes };
  const isOpen = result.status === 'cancelled' || (isShell && fieldsOf(call.input).is_background === true);
  return { outcome: isOpen ? 'unknown' : 'ok', exitCode, outputBytes };
}

function exitCodeIn({ output, error }: Fields, { resultDisplay }: Fields): number | null {
  const { exitCode } = fieldsOf(resultDisplay);
  if (Number.isSafeInteger(exitCode)) return exitCode as number;
  const text = error ?? output;
  const mark = typeof text === 'string' ? EXIT_MARK.exec(text.slice(-EXIT_MARK_LENGTH)) : null;
  return mark && Number(mark[1]);
}
