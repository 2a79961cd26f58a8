/** What a Codex tool call asked for. Reading files and loading skills are shell commands, and so may editing be. */
import { fieldsOf, parseFields, type Fields } from '../../transcripts/fields.ts';
import { pathsInPatch } from '../../transcripts/patches.ts';
import { skillsNamedIn } from '../../transcripts/skill-files.ts';
import type { Place } from '../../transcripts/summary.ts';
import type { RawCall } from '../../transcripts/tool-step.ts';

const ACTIONS = new Map<unknown, RawCall['action']>([
  ['exec_command', 'shell'],
  ['write_stdin', 'shell'],
  ['shell', 'shell'],
  ['shell_command', 'shell'],
  ['local_shell', 'shell'],
  ['container.exec', 'shell'],
  ['apply_patch', 'edit'],
  ['read_file', 'read'],
  ['list_dir', 'read'],
  ['grep_files', 'read'],
  ['view_image', 'read'],
  ['spawn_agent', 'agent'],
]);

const MCP_TOOL = /^mcp__(.+?)(?:__|$)/;
const PATCH_COMMAND = /^\s*(?:cd [^\n&]+&&\s*)?apply_?patch\s/;
const READ_COMMAND = /(?:^|[;&|\n])\s*(?:cat|sed -n|head|nl|bat|type|Get-Content) /;
const SHELL_FLAG = /^(?:-l?c|-Command|\/c)$/i;
/** In code mode the model sends a script, and Codex makes up the ids of the calls in it. */
const SCRIPTED_ID = 'exec-';

export function callIn(kind: string, payload: Fields, place: Place): RawCall {
  const { arguments: json, namespace } = payload;
  const input = typeof json === 'string' ? parseFields(json) : (json ?? payload.input ?? payload.action);
  const name = typeof payload.name === 'string' ? payload.name : kind.replace(/_call$/, '');
  const isMcp = typeof namespace === 'string' && MCP_TOOL.test(namespace);
  return callOf(isMcp ? `${namespace.replace(/__$/, '')}__${name}` : name, input, place);
}

/** A call that a script made has no row but its verdict. */
export function scriptedCallIn(kind: string, verdict: Fields, place: Place): RawCall | undefined {
  if (!String(verdict.call_id ?? verdict.id).startsWith(SCRIPTED_ID)) return undefined;
  const { command, changes } = verdict;
  if (kind === 'CommandExecution' || kind === 'exec_command_end')
    return callOf('exec_command', { command }, place);
  if (kind === 'FileChange' || kind === 'patch_apply_end')
    return { ...callOf('apply_patch', changes, place), paths: Object.keys(fieldsOf(changes)) };
  const { server, tool, arguments: input } = fieldsOf(verdict.invocation ?? verdict);
  if (typeof server !== 'string' || typeof tool !== 'string') return undefined;
  return callOf(`mcp__${server}__${tool}`, input, place);
}

export function skillsReadBy({ command = '' }: RawCall): string[] {
  const skills = skillsNamedIn(command);
  return skills.length > 0 && READ_COMMAND.test(command) ? skills : [];
}

function callOf(name: string, input: unknown, { at, line }: Place): RawCall {
  const action = ACTIONS.get(name);
  if (action === undefined) {
    const server = MCP_TOOL.exec(name)?.[1];
    return { at, line, name, input, action: server === undefined ? 'other' : 'mcp', server };
  }
  const fields = fieldsOf(input);
  const command = action === 'shell' ? commandIn(fields.cmd ?? fields.command) : undefined;
  const isEdit = action === 'edit' || (command !== undefined && PATCH_COMMAND.test(command));
  if (!isEdit) return { at, line, name, input, action, command };
  const patch = command ?? fields.input ?? input;
  return {
    at,
    line,
    name,
    input,
    action: 'edit',
    paths: typeof patch === 'string' ? pathsInPatch(patch) : [],
  };
}

/** Older tools take a list of words, which is mostly a shell and its script. */
function commandIn(command: unknown): string | undefined {
  if (!Array.isArray(command)) return typeof command === 'string' ? command : undefined;
  const words = command.filter((word) => typeof word === 'string');
  if (words[0] === 'apply_patch') return words.join('\n');
  if (/sh(?:ell)?(?:\.exe)?$|cmd(?:\.exe)?$/i.test(words[0] ?? '') && SHELL_FLAG.test(words.at(-2) ?? ''))
    return words.at(-1);
  return words.map((word) => (/[\s;&|]/.test(word) ? JSON.stringify(word) : word)).join(' ');
}
