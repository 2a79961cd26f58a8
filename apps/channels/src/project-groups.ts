/** The row that lists each channel session under its workspace in the host's sidebar. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type {} from '@deepseek-ai/dsh-workspace';
import { createLog } from '@dsh-tack/host';
import { isChannelSession } from './conversations/session-ids.ts';

export const name = 'dsh-channels-projects';
export const inject = ['agents'];

export function apply(rowCtx: Context): void {
  rowCtx.inject(['workspaceRegistry'], (ctx) => {
    const group = ({ session: { id, header } }: Agent): void => {
      if (!isChannelSession(id) || header.cwd === undefined) return;
      // `create` gives the workspace of that folder if there is one already.
      ctx.workspaceRegistry
        .create(header.cwd)
        .then((workspace) => workspace.attachSession(id))
        .catch((error: unknown) => createLog(ctx).warn('Could not group a channel session', error));
    };
    ctx.on('agent/created', ({ agent }) => group(agent));
    ctx.agents.list().forEach(group);
  });
}
