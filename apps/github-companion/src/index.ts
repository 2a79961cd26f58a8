/** The `github-tools` row: the tools, and the routes of the settings page. */
import type { Context } from '@deepseek-ai/cordis';
import { serveRoutes, serveSecrets } from '@dsh-tack/host';
import { openSettings } from '@dsh-tack/settings';
import { contract } from './contract.ts';
import { TOOL_SETTINGS } from './settings.ts';
import { DECLARATIONS } from './tools/declarations.precomputed.ts';
import { Toolbox } from './tools/toolbox.ts';

export { RowConfig as Config } from '@dsh-tack/host';
export const name = 'github-tools';
export const inject = ['tools', 'credentials'];

export function apply(ctx: Context, config: unknown): void {
  const settings = openSettings(ctx, TOOL_SETTINGS, config);
  const toolbox = new Toolbox(ctx, settings);
  ctx.provide('githubTools', toolbox);

  serveSecrets(ctx, name, (ref) => ref === settings.get().credentialRef);
  serveRoutes(ctx, name, contract, {
    account: async (_input, signal) => (await toolbox.calls()).account(signal),
    gate: () => ({
      loaded: ctx.get('githubGate') !== undefined,
      tools: DECLARATIONS.map((tool) => tool.name),
    }),
    tools: () =>
      DECLARATIONS.map((tool) => ({ name: tool.name, switch: tool.switch, isUnbounded: tool.isUnbounded })),
  });
}
