/** Hands the review page its report. Only a workspace of the host's can be asked for. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-workspace';
import { RouteError, serveRoutes } from '@dsh-tack/host';
import { contract } from '../contract.ts';
import type { Scanner } from './scanner.ts';

export function addReportRoutes(ctx: Context, scan: Scanner): void {
  const workspaces = (): string[] => (ctx.get('workspaceRegistry')?.list() ?? []).map(({ path }) => path);

  serveRoutes(ctx, 'better-harness', contract, {
    workspaces,
    async report({ workspace, since, language }, signal) {
      if (!workspaces().includes(workspace)) {
        throw new RouteError(
          'unknown-workspace',
          'That folder is not a workspace of DSH. Add it in the sidebar first.',
        );
      }
      return {
        html: (await scan({ view: 'html', request: { cwd: workspace, since }, language }, signal)).text,
      };
    },
  });
}
