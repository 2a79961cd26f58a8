/** Makes a host tool of a GitHub tool. Results are `{ ok: true, … }` or `{ ok: false, status, message }`. */
import type { ToolDefinition } from '@deepseek-ai/dsh-tools';
import { defineTool, parametersOf } from '@dsh-tack/host';
import type { Connector, GitHub } from '../api/connector.ts';
import { Refusal, UnconfirmedWrite } from '../api/errors.ts';
import { cardFacts } from '../cards/facts.ts';
import { ADDRESS_PARTS } from './addresses.ts';
import { parametersWithAddresses } from './arguments-for-model.ts';
import { refuseIfBlocked } from './obstacles.ts';
import type { GitHubTool } from './tool.ts';

/** `status` is `null` when GitHub's answer is unknown. `code` names a refusal of our own. */
type Result = { ok: true } | { ok: false; status: number | null; message: string; code?: string | undefined };

export function hostTool(tool: GitHubTool, connector: Connector): ToolDefinition {
  return defineTool({
    name: tool.name,
    description: tool.description,
    parameters: parametersWithAddresses(tool, () => connector.site),
    readOnly: tool.access === 'read',
    execute: async (args, call) =>
      resultOf(tool, args, await connector.connect(call.signal, call.agent?.session)),
    forPage: (result) => (result.ok && tool.patches ? cardFacts(tool.patches(result)) : null),
    render(result) {
      if (result.ok) return tool.render(result);
      // The host does not mark a returned failure as an error, so the text has to.
      return result.status === null ? result.message : `Failed (${result.status}): ${result.message}`;
    },
  });
}

/** An address in `repo` can give the owner and the number, so the model is not made to. */
export function schemaForModel({ parameters }: GitHubTool): Record<string, unknown> {
  const { required = [], ...others } = parametersOf(parameters) as { required?: string[] };
  const needed = required.filter((key) => !(required.includes('repo') && ADDRESS_PARTS.includes(key)));
  return needed.length > 0 ? { ...others, required: needed } : others;
}

async function resultOf(tool: GitHubTool, args: unknown, github: GitHub): Promise<Result> {
  try {
    refuseIfBlocked(tool, args, github);
    return { ok: true, ...(await tool.run(args, github)) };
  } catch (error) {
    if (error instanceof Refusal)
      return { ok: false, status: error.status, message: error.message, code: error.code };
    if (error instanceof UnconfirmedWrite) return { ok: false, status: null, message: error.message };
    throw error;
  }
}
