/** Keeps the host's tools in step with the switches, and tells the other two rows about them. */
import type { Context } from '@deepseek-ai/cordis';
import type { ToolExecution } from '@deepseek-ai/dsh-tools';
import { safeMessage } from '@dsh-tack/credentials';
import { describeIssues, parseArguments } from '@dsh-tack/host';
import type { Settings } from '@dsh-tack/settings';
import type * as z from 'zod';
import type { Connector } from '../api/connector.ts';
import type { ToolSettings } from '../settings.ts';
import { parametersWithAddresses } from './arguments-for-model.ts';
import { CATALOG } from './catalog.ts';
import { hostTool } from './host-tool.ts';
import { refuseIfBlocked } from './obstacles.ts';
import type { Access, GitHubTool } from './tool.ts';

declare module '@deepseek-ai/cordis' {
  interface Context {
    githubTools: Toolbox;
  }
}

/** What a call would do, or why it cannot run at all. */
export type Preview = { readonly prompt: string } | { readonly obstacle: string };

export function isOn(tool: GitHubTool, settings: ToolSettings): boolean {
  if (tool.isUnbounded && settings.allowedRepositories.length > 0) return false;
  return tool.switch === undefined || settings[tool.switch];
}

export class Toolbox {
  readonly #ctx: Context;
  readonly #connector: Connector;
  readonly #disposers = new Map<GitHubTool, () => void>();

  constructor(ctx: Context, settings: Settings<ToolSettings>, connector: Connector) {
    this.#ctx = ctx;
    this.#connector = connector;
    this.#follow(settings.get());
    settings.watch((changed) => this.#follow(changed));
  }

  toolsThatAreOn(): GitHubTool[] {
    return CATALOG.filter((tool) => this.#disposers.has(tool));
  }

  find(name: string): GitHubTool | undefined {
    return this.toolsThatAreOn().find((tool) => tool.name === name);
  }

  async accessOf(tool: GitHubTool, call: ToolExecution): Promise<Access> {
    if (tool.onlyReads === undefined) return tool.access;
    const args = this.#argumentsOf(tool, call);
    return args.success && (await tool.onlyReads(args.data)) ? 'read' : 'write';
  }

  async preview(tool: GitHubTool, call: ToolExecution): Promise<Preview> {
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

  /** The gate sees a call before anybody has checked its arguments. */
  #argumentsOf(tool: GitHubTool, call: ToolExecution): z.ZodSafeParseResult<unknown> {
    return parseArguments(
      parametersWithAddresses(tool, () => this.#connector.site),
      call.arguments,
    );
  }

  /** Touches only the tools whose switch moved: any change to the list costs the model its prefix cache. */
  #follow(settings: ToolSettings): void {
    for (const tool of CATALOG) {
      const dispose = this.#disposers.get(tool);
      if (!isOn(tool, settings)) {
        dispose?.();
        this.#disposers.delete(tool);
      } else if (dispose === undefined) {
        this.#disposers.set(tool, this.#ctx.tools.register(hostTool(tool, this.#connector)));
      }
    }
  }
}
