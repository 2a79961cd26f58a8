/** The code behind the declarations: it runs calls, and tells the gate what they would do. */
import type { Context } from '@deepseek-ai/cordis';
import type { ToolDefinition, ToolExecution } from '@deepseek-ai/dsh-tools';
import { safeMessage } from '@dsh-tack/credentials';
import { describeIssues, parseArguments } from '@dsh-tack/host';
import type { Settings } from '@dsh-tack/settings';
import type * as z from 'zod';
import type { Account } from '../account/account.ts';
import { showAccount } from '../account/show-account.ts';
import { Connector } from '../api/connector.ts';
import type { ToolSettings } from '../settings.ts';
import { usageGuide } from '../usage/guide.ts';
import { parametersWithAddresses } from './arguments-for-model.ts';
import { CATALOG } from './catalog.ts';
import { hostTool } from './host-tool.ts';
import { refuseIfBlocked } from './obstacles.ts';
import type { Access, GitHubTool } from './tool.ts';

/** What a call would do, or why it cannot run at all. */
export type Preview = { readonly prompt: string } | { readonly obstacle: string };

export class Calls {
  readonly #connector: Connector;

  constructor(ctx: Context, settings: Settings<ToolSettings>) {
    this.#connector = new Connector(ctx, settings);
  }

  definitionOf(name: string): ToolDefinition {
    return hostTool(toolNamed(name), this.#connector);
  }

  async accessOf(call: ToolExecution): Promise<Access> {
    const tool = toolNamed(call.name);
    if (tool.onlyReads === undefined) return tool.access;
    const args = this.#argumentsOf(tool, call);
    return args.success && (await tool.onlyReads(args.data)) ? 'read' : 'write';
  }

  async preview(call: ToolExecution): Promise<Preview> {
    const tool = toolNamed(call.name);
    const args = this.#argumentsOf(tool, call);
    if (!args.success) return { obstacle: `Invalid arguments. ${describeIssues(args.error)}` };
    try {
      const github = await this.#connector.connect(call.signal, call.agent?.session);
      refuseIfBlocked(tool, args.data, github);
      return { prompt: `On ${github.site.name}, ${await tool.intent(args.data, github)}` };
    } catch (error) {
      return { obstacle: safeMessage(error) };
    }
  }

  async account(signal: AbortSignal): Promise<Account> {
    return showAccount(await this.#connector.connect(signal));
  }

  guide(isOn: (name: string) => boolean): string {
    return usageGuide(
      CATALOG,
      CATALOG.filter(({ name }) => isOn(name)),
    );
  }

  /** The gate sees a call before anybody has checked its arguments. */
  #argumentsOf(tool: GitHubTool, call: ToolExecution): z.ZodSafeParseResult<unknown> {
    return parseArguments(
      parametersWithAddresses(tool, () => this.#connector.site),
      call.arguments,
    );
  }
}

function toolNamed(name: string): GitHubTool {
  const tool = CATALOG.find((candidate) => candidate.name === name);
  if (tool === undefined) throw new Error(`${name} is not a tool of this plugin.`);
  return tool;
}
