/** What a Cursor tool call asked for. */
import { fieldsOf } from '../../transcripts/fields.ts';
import { pathsInPatch } from '../../transcripts/patches.ts';
import type { Place } from '../../transcripts/summary.ts';
import { byToolName } from '../../transcripts/tool-names.ts';
import type { RawCall } from '../../transcripts/tool-step.ts';

const ACTIONS = byToolName({
  read: ['Read', 'ReadFile', 'Grep', 'rg', 'Glob', 'LS', 'SemanticSearch'],
  edit: ['StrReplace', 'Write', 'Edit', 'MultiEdit', 'Delete', 'ApplyPatch', 'EditNotebook'],
  shell: ['Shell'],
  agent: ['Task', 'Subagent'],
  mcp: ['CallMcpTool', 'CallDynamicTool', 'FetchMcpResource'],
});

export const PLAN_TOOLS = new Map<unknown, string>([
  ['CreatePlan', 'create'],
  ['TodoWrite', 'update'],
]);

/** Cursor puts the scope of a server's settings before its name. */
const SERVER_SCOPE = /^user-/;

export function callOf(name: unknown, input: unknown, { at, line }: Place): RawCall {
  const action = ACTIONS.get(name) ?? 'other';
  const { command, namespace, server = namespace } = fieldsOf(input);
  return {
    at,
    line,
    name,
    input,
    action,
    command: action === 'shell' && typeof command === 'string' ? command : undefined,
    paths: action === 'edit' ? pathsIn(input) : undefined,
    server: action === 'mcp' && typeof server === 'string' ? server.replace(SERVER_SCOPE, '') : undefined,
  };
}

function pathsIn(input: unknown): string[] {
  if (typeof input === 'string') return pathsInPatch(input);
  const { path, file_path: file, target_notebook: notebook } = fieldsOf(input);
  return [path, file, notebook].filter((each) => typeof each === 'string');
}
