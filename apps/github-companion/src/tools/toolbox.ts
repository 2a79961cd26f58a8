/** Keeps the host's tools in step with the switches, and tells the other two rows about them. */
import type { Context } from '@deepseek-ai/cordis';
import { describeIssues, parseArguments } from '@dsh-tack/host';
import type { Settings } from '@dsh-tack/settings';
import type { Connector } from '../api/connector.ts';
import type { ToolSettings } from '../settings.ts';
import { CATALOG } from './catalog.ts';
import { hostTool, obstacleTo } from './host-tool.ts';
import type { GitHubTool } from './tool.ts';

declare module '@deepseek-ai/cordis' {
  interface Context {
    githubTools: Toolbox;
  }
}

/** What a call would do, or why it cannot run at all. */
export type Preview = { readonly prompt: string } | { readonly obstacle: string };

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

  /** What a call would do, from arguments that nobody has checked yet. */
  async preview(tool: GitHubTool, given: unknown, signal: AbortSignal): Promise<Preview> {
    const args = parseArguments(tool.parameters, given);
    if (!args.success) return { obstacle: `Invalid arguments. ${describeIssues(args.error)}` };
    const github = await this.#connector.connect(signal);
    const obstacle = obstacleTo(tool, github);
    return obstacle
      ? { obstacle: obstacle.message }
      : { prompt: `On ${github.site.name}, ${tool.intent(args.data)}` };
  }

  /** Touches only the tools whose switch moved: any change to the list costs the model its prefix cache. */
  #follow(settings: ToolSettings): void {
    for (const tool of CATALOG) {
      const dispose = this.#disposers.get(tool);
      if (tool.switch !== undefined && !settings[tool.switch]) {
        dispose?.();
        this.#disposers.delete(tool);
      } else if (dispose === undefined) {
        this.#disposers.set(tool, this.#ctx.tools.register(hostTool(tool, this.#connector)));
      }
    }
  }
}
