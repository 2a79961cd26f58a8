/** Which calls a side chat may make in each mode. A tool that is not known to read is taken to write. */
import type { Mode } from '../transcript/state.ts';

const READING_TOOLS = new Set([
  'read',
  'read_image',
  'glob',
  'grep',
  'web_search',
  'skill',
  'get_goal',
  'ask_user_question',
]);

/**
 * Tools that direct agents, or set work going that outlives the turn. The fork holds main's goal and plan,
 * which these would take up. Jobs and terminals are not here, because the host keeps each to its owner.
 */
const DIRECTING_TOOLS = [
  /^(create_goal|update_goal|exit_plan_mode|schedule_create|schedule_delete)$/,
  /^(subagent(_.+)?|workflow|ralph|send_message|interrupt_agent|report)$/,
  /^(spawn_teammate|followup_task|team_task_create|team_task_update)$/,
  /^cordis_(define|undefine|run|stop)$/,
];

const REFUSED = 'Refused in this side chat:';

export const MODE_ASKS = 'This side chat asks before each call that could change something.';
export const NOT_APPROVED = `${REFUSED} the user has not approved this call. Make it again to ask them.`;
export const NO_AGENTS = `${REFUSED} it starts no agents. Do the work yourself, or tell the user to ask for it in the main session.`;

export interface Call {
  readonly name: string;
  readonly arguments: unknown;
}

/** `pass` leaves the call to the host's own checks. A reason tells the model what it can do instead. */
export type Verdict = { readonly kind: 'pass' | 'ask' } | { readonly kind: 'deny'; readonly reason: string };

export function verdictOn(call: Call, mode: Mode): Verdict {
  if (READING_TOOLS.has(call.name) || isEditorView(call)) return { kind: 'pass' };
  if (DIRECTING_TOOLS.some((names) => names.test(call.name))) {
    const reason = `${REFUSED} agents, goals, plans and schedules are the main session's, so ${call.name} is off in every mode. Answer without it, or tell the user to ask for it in the main session.`;
    return { kind: 'deny', reason };
  }
  if (mode !== 'read-only') return { kind: mode === 'ask' ? 'ask' : 'pass' };
  const reason = `${REFUSED} it is read-only, and ${call.name} is not among its reading tools. Read or search files instead, or describe the action so that the user can change the chat's mode or ask for it in the main session.`;
  return { kind: 'deny', reason };
}

/** By the chat's mode, or by the user in the host's words. */
export function isRefusal(errorText: string): boolean {
  return errorText.startsWith(`Error: ${REFUSED}`) || errorText.startsWith('Error: the user rejected');
}

/** The minimal preset's only way to read a file is one command of its editor. */
function isEditorView(call: Call): boolean {
  return (
    call.name === 'str_replace_editor' && (call.arguments as { command?: unknown } | null)?.command === 'view'
  );
}
