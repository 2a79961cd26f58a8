/** What a Copilot tool call did and how it ended. A command that exits with an error still has `success: true`. */
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import { pathsInPatch } from '../../transcripts/patches.ts';
import type { Place } from '../../transcripts/summary.ts';
import { byToolName } from '../../transcripts/tool-names.ts';
import { UNFINISHED, type Ending, type RawCall } from '../../transcripts/tool-step.ts';

const ACTIONS = byToolName({
  read: ['view', 'grep', 'rg', 'glob'],
  edit: ['edit', 'create', 'apply_patch', 'str_replace', 'insert'],
  shell: [
    'bash',
    'read_bash',
    'write_bash',
    'powershell',
    'read_powershell',
    'write_powershell',
    'local_shell',
  ],
  skill: ['skill'],
  agent: ['task'],
});

/** Copilot's own last line of a result. The same words earlier on are the command's output. */
const EXIT_MARK = /<(?:exited|shellId: [^<>]* completed) with exit code (-?\d+)>\s*$/;
const EXIT_MARK_LENGTH = 300;

export function startCall(data: Fields, { at, line, subagent }: Place): RawCall {
  const action = data.mcpServerName ? 'mcp' : (ACTIONS.get(data.toolName) ?? 'other');
  const { command } = fieldsOf(data.arguments);
  const call: RawCall = {
    at,
    line,
    name: data.toolName,
    action,
    input: data.arguments,
    command: action === 'shell' && typeof command === 'string' ? command : undefined,
    paths: action === 'edit' ? editedBy(data.arguments) : undefined,
    server: data.mcpServerName,
  };
  return subagent === undefined ? call : { ...call, subagent };
}

export function endingOf(call: RawCall, data: Fields, outputBytes: number): Ending {
  if (data.success === false) {
    const { code } = fieldsOf(data.error);
    // A rule denies, and a person rejects.
    return {
      outcome: code === 'denied' || code === 'rejected' ? 'denied' : 'failed',
      exitCode: null,
      outputBytes,
    };
  }
  if (data.success !== true) return UNFINISHED;
  const exitCode = call.action === 'shell' ? exitCodeIn(data) : null;
  return { outcome: exitCode ? 'failed' : 'ok', exitCode, outputBytes };
}

/** Whether `endingOf` would look no further than these fields. */
export function isSettledBy(call: RawCall, data: Fields): boolean {
  return data.success === true && (call.action !== 'shell' || statedExitCode(data) !== null);
}

/** `apply_patch` takes a patch, bare or as `input`, where the other tools take a path. */
function editedBy(input: unknown): string[] {
  const { path, input: patch = input } = fieldsOf(input);
  if (typeof path === 'string') return [path];
  return typeof patch === 'string' ? pathsInPatch(patch) : [];
}

/** Each version has its own place for it. These are newest first. */
function exitCodeIn(data: Fields): number | null {
  return (
    statedExitCode(data) ??
    integer(fieldsOf(fieldsOf(data.toolTelemetry).metrics).exit_code) ??
    markedExitCode(fieldsOf(data.result).content)
  );
}

function statedExitCode(data: Fields): number | null {
  return integer(fieldsOf(data.shellExecution).exitCode);
}

function markedExitCode(content: unknown): number | null {
  const mark = typeof content === 'string' ? EXIT_MARK.exec(content.slice(-EXIT_MARK_LENGTH)) : null;
  return mark && integer(Number(mark[1]));
}

function integer(value: unknown): number | null {
  return Number.isSafeInteger(value) ? (value as number) : null;
}
