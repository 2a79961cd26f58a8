/** What a Copilot tool call did and how it ended. A command that exits with an error still has `success: true`. */
import { allow } from '@dsh-tack/evidence';
import { checkIn } from '../../transcripts/checks.ts';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import type { Place, ToolStep } from '../../transcripts/summary.ts';

const TOOLS = {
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
} satisfies Partial<Record<ToolStep['action'], string[]>>;

const ACTIONS = new Map<unknown, ToolStep['action']>(
  Object.entries(TOOLS).flatMap(([action, names]) =>
    names.map((name) => [name, action as ToolStep['action']]),
  ),
);

/** Copilot's own last line of a result. The same words earlier on are the command's output. */
const EXIT_MARK = /<(?:exited|shellId: [^<>]* completed) with exit code (-?\d+)>\s*$/;
const EXIT_MARK_LENGTH = 300;

export function startCall(data: Fields, { at, line }: Place): ToolStep {
  const action = data.mcpServerName ? 'mcp' : (ACTIONS.get(data.toolName) ?? 'other');
  const { command } = fieldsOf(data.arguments);
  const check = action === 'shell' && typeof command === 'string' ? checkIn(command) : null;
  return {
    kind: 'tool',
    at,
    line,
    name: allow.name(data.toolName),
    outcome: 'unknown',
    action,
    exitCode: null,
    check,
  };
}

export function endCall(call: ToolStep, data: Fields): ToolStep {
  if (data.success === false) {
    const { code } = fieldsOf(data.error);
    // A rule denies, and a person rejects.
    return { ...call, outcome: code === 'denied' || code === 'rejected' ? 'denied' : 'failed' };
  }
  if (data.success !== true) return call;
  const exitCode = call.action === 'shell' ? exitCodeIn(data) : null;
  return { ...call, exitCode, outcome: exitCode ? 'failed' : 'ok' };
}

/** Whether `endCall` would look no further than these fields. */
export function isSettledBy(call: ToolStep, data: Fields): boolean {
  return data.success === true && (call.action !== 'shell' || statedExitCode(data) !== null);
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
