/** Makes a host tool of a GitHub tool. Results are `{ ok: true, … }` or `{ ok: false, status, message }`. */
import type { ToolDefinition } from '@deepseek-ai/dsh-tools';
import { defineTool } from '@dsh-tack/host';
import type { Connector, GitHub } from '../api/connector.ts';
import { Refusal, UnconfirmedWrite } from '../api/errors.ts';
import { HOW_TO_SET_TOKEN } from '../api/token.ts';
import type { GitHubTool } from './tool.ts';

/** `status` is `null` when GitHub's answer is unknown. */
type Result = { ok: true } | { ok: false; status: number | null; message: string };

export function hostTool(tool: GitHubTool, connector: Connector): ToolDefinition {
  return defineTool({
    name: tool.name,
    description: tool.description,
    parameters: tool.parameters,
    readOnly: tool.access === 'read',
    execute: async (args, { signal }) => resultOf(tool, args, await connector.connect(signal)),
    render(result) {
      if (result.ok) return tool.render(result);
      // The host does not mark a returned failure as an error, so the text has to.
      return result.status === null ? result.message : `Failed (${result.status}): ${result.message}`;
    },
  });
}

/** What stops a call whatever the user answers. It is checked before they are asked, and again after. */
export function obstacleTo(tool: GitHubTool, { token }: GitHub): Refusal | undefined {
  const lacksToken = tool.access === 'write' && token === undefined;
  return lacksToken
    ? new Refusal(401, `Changing anything on GitHub needs a token. ${HOW_TO_SET_TOKEN}`)
    : undefined;
}

async function resultOf(tool: GitHubTool, args: unknown, github: GitHub): Promise<Result> {
  try {
    const obstacle = obstacleTo(tool, github);
    if (obstacle) throw obstacle;
    return { ok: true, ...(await tool.run(args, github)) };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, status: error.status, message: error.message };
    if (error instanceof UnconfirmedWrite) return { ok: false, status: null, message: error.message };
    throw error;
  }
}
