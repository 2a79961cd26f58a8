/** What a tool is for, from a host's table of names. The hosts agree on the names of arguments and of MCP tools. */
import { fieldsOf } from '../../transcripts/fields.ts';
import type { Place, ToolStep } from '../../transcripts/summary.ts';
import { byToolName, mcpServerIn } from '../../transcripts/tool-names.ts';
import type { RawCall } from '../../transcripts/tool-step.ts';

type Purpose = Exclude<ToolStep['action'], 'mcp' | 'other'> | 'plan';

export type Tools = ReadonlyMap<unknown, Purpose>;

export const toolTable = byToolName<Purpose>;

export function callOf(tools: Tools, name: unknown, input: unknown, place: Place): RawCall {
  const purpose = tools.get(name);
  const server = purpose ? undefined : mcpServerIn(name);
  const given = fieldsOf(input);
  const path = purpose === 'edit' ? (given.file_path ?? given.notebook_path) : undefined;
  const call: RawCall = {
    at: place.at,
    line: place.line,
    name,
    input,
    action: purpose && purpose !== 'plan' ? purpose : server ? 'mcp' : 'other',
    command: purpose === 'shell' && typeof given.command === 'string' ? given.command : undefined,
    paths: typeof path === 'string' ? [path] : undefined,
    server,
  };
  return place.subagent === undefined ? call : { ...call, subagent: place.subagent };
}
