/** Which calls a side chat may make. A tool that is not listed is refused, whoever registered it. */

const READING_TOOLS = new Set(['read', 'read_image', 'glob', 'grep', 'web_search', 'skill', 'get_goal']);

/** These wait for a person in a part of the host's page that never shows a side chat. */
const ASKING_TOOLS = new Set(['ask_user_question', 'exit_plan_mode']);

const REFUSED = 'Refused in this side chat:';

export const NEEDS_APPROVAL = `${REFUSED} the call needs an approval, which cannot be given here. Answer without it, or tell the user to ask for it in the main session.`;

/** Why the call is refused and what the model can do instead, or nothing if it may run. */
export function refusalOf(call: { readonly name: string; readonly arguments: unknown }): string | undefined {
  if (READING_TOOLS.has(call.name) || isEditorView(call)) return undefined;
  return ASKING_TOOLS.has(call.name)
    ? `${REFUSED} ${call.name} cannot reach the user here. Put your question or plan in your reply instead.`
    : `${REFUSED} it is read-only, and ${call.name} is not among its reading tools. Read or search files instead, or describe the action so that the user can ask for it in the main session.`;
}

export function isRefusal(errorText: string): boolean {
  return errorText.startsWith(`Error: ${REFUSED}`);
}

/** The minimal preset's only way to read a file is one command of its editor. */
function isEditorView(call: { readonly name: string; readonly arguments: unknown }): boolean {
  return (
    call.name === 'str_replace_editor' && (call.arguments as { command?: unknown } | null)?.command === 'view'
  );
}
