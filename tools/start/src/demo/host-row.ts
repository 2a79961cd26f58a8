/** A row of the demo's host: adds the sample workspace, labels the page as a demo and serves the guide. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-host-webserver';
import type {} from '@deepseek-ai/dsh-workspace';
import { guideAsHtml, type Guide } from './guide.ts';

export interface DemoRowConfig {
  readonly workspace: string;
  readonly guide: Guide;
}

const LABEL = `<a href="/demo" target="_blank" style="position:fixed;top:0;left:50%;translate:-50%;z-index:9999;
padding:1px 12px;border-radius:0 0 8px 8px;background:#ffd666;color:#000;font:12px/18px system-ui;white-space:nowrap"
>Demo, with a scripted model. Open the guide</a>`;

export const name = 'demo';
export const inject = ['webServer', 'workspaceRegistry'];

export async function apply(ctx: Context, { workspace, guide }: DemoRowConfig): Promise<void> {
  if (!(await ctx.workspaceRegistry.resolveByPath(workspace))) await ctx.workspaceRegistry.create(workspace);

  ctx.effect(() => ctx.webServer.tapIndex((html) => html.replace('</body>', `${LABEL}</body>`)));
  ctx.effect(() =>
    ctx.webServer.register({
      kind: 'prefix',
      path: '/demo',
      handler(request, response) {
        if (request.url === '/demo/run') {
          // Another site cannot send a DELETE without a preflight.
          response.end(String(process.pid), () => request.method === 'DELETE' && process.send?.('restart'));
        } else {
          response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(guideAsHtml(guide));
        }
      },
    }),
  );
}
