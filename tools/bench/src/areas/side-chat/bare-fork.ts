/** The floor: the fewest host calls that fork main and ask, with no record, guard or stream. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-agent-presets';
import type {} from '@deepseek-ai/dsh-host-webserver';
import type { MessageId } from '@deepseek-ai/dsh-llm';
import type { SessionId } from '@deepseek-ai/dsh-session';

/** Runs inside the host. A request sets the fork off, as it does ours, so both pay for the same transport. */
export function serveBareFork(ctx: Context, mainId: SessionId): void {
  const main = ctx.agents.get(mainId);
  const config = main?.session.requestHeader()?.config;
  if (!main || !config) throw new Error('Main is not live.');

  ctx.webServer.register({
    kind: 'exact',
    path: `/api/bare-fork/${mainId}`,
    async handler(_request, response) {
      const { events, header } = main.session;
      const handle = await ctx.agents.create({
        sessionId: crypto.randomUUID() as SessionId,
        seed: events,
        meta: { ...header, origin: 'subagent', seedLength: events.length },
        agentOptions: { provider: config.provider, model: config.model },
        setup: (agentCtx) => void ctx.agentPresets.composeFrom(agentCtx, main.ctx),
      });
      handle.agent.followup({
        id: crypto.randomUUID() as MessageId,
        role: 'user',
        content: [{ type: 'text', text: 'Why?' }],
        source: { kind: 'user' },
      });
      await handle.agent.whenIdle();
      await ctx.sessions.flush(handle.agent.session);
      await handle.dispose();
      response.end('{}');
    },
  });
}
