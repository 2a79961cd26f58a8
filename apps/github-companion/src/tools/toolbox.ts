/** Keeps the host's tools in step with the switches, and tells the other two rows about them. */
import type { Context } from '@deepseek-ai/cordis';
import { onFirstUse } from '@dsh-tack/host';
import type { Settings } from '@dsh-tack/settings';
import type { ToolSettings } from '../settings.ts';
import type { Calls } from './calls.ts';
import { DECLARATIONS } from './declarations.precomputed.ts';
import { declaredTool, type Declaration } from './declared-tool.ts';

declare module '@deepseek-ai/cordis' {
  interface Context {
    githubTools: Toolbox;
  }
}

export class Toolbox {
  readonly calls: () => Promise<Calls>;
  readonly #ctx: Context;
  readonly #disposers = new Map<string, () => void>();

  constructor(ctx: Context, settings: Settings<ToolSettings>) {
    this.calls = onFirstUse(async () => new (await import('./calls.ts')).Calls(ctx, settings));
    this.#ctx = ctx;
    this.#follow(settings.get());
    settings.watch((changed) => this.#follow(changed));
  }

  /** Whether the tool is one of ours, and switched on. */
  offers(name: string): boolean {
    return this.#disposers.has(name);
  }

  /** Touches only the tools whose switch moved: any change to the list costs the model its prefix cache. */
  #follow(settings: ToolSettings): void {
    for (const tool of DECLARATIONS) {
      const dispose = this.#disposers.get(tool.name);
      if (!isOn(tool, settings)) {
        dispose?.();
        this.#disposers.delete(tool.name);
      } else if (dispose === undefined) {
        const definition = declaredTool(tool, async () => (await this.calls()).definitionOf(tool.name));
        this.#disposers.set(tool.name, this.#ctx.tools.register(definition));
      }
    }
  }
}

function isOn(tool: Declaration, settings: ToolSettings): boolean {
  if (tool.isUnbounded && settings.allowedRepositories.length > 0) return false;
  return tool.switch === undefined || settings[tool.switch];
}
