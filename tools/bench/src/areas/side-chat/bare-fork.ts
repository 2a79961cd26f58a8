/** The floor: the fewest host calls that fork main and ask, with no record, guard or stream. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-agent-presets';
import type {} from '@deepseek-ai/dsh-attachment';
import type {} from '@deepseek-ai/dsh-host-webserver';
import type { ContentBlock, MessageId } from '@deepseek-ai/dsh-llm';
import type { SessionId } from '@deepseek-ai/dsh-session';

interface Model {
  readonly provider: string;
  readonly model: string;
}

interface Attached {
  readonly attachments: readonly { readonly mediaType: string; readonly base64: string }[];
  readonly start: { readonly model: Model };
}

/** Runs inside the host. A request sets the fork off, as it does ours, so both pay for the same transport. */
export function serveBareFork(ctx: Context, mainId: SessionId): void {
  const main = ctx.agents.get(mainId);
  const config = main?.session.requestHeader()?.config;
  if (!main || !config) throw new Error('Main is not live.');

  const fork = async ({ provider, model }: Model, content: ContentBlock[]): Promise<void> => {
    const { events, header } = main.session;
    const handle = await ctx.agents.create({
      sessionId: crypto.randomUUID() as SessionId,
      seed: events,
      meta: { ...header, origin: 'subagent', seedLength: events.length },
      agentOptions: { provider, model },
      setup: (agentCtx) => void ctx.agentPresets.composeFrom(agentCtx, main.ctx),
    });
    handle.agent.followup({
      id: crypto.randomUUID() as MessageId,
      role: 'user',
      content,
      source: { kind: 'user' },
    });
    await handle.agent.whenIdle();
    await ctx.sessions.flush(handle.agent.session);
    await handle.dispose();
  };
  const blockOf = async ({ mediaType, base64 }: Attached['attachments'][number]): Promise<ContentBlock> => {
    const data = Buffer.from(base64, 'base64');
    return mediaType === 'image/png'
      ? { type: 'image', attachment: await ctx.attachments.saveImage({ mediaType, data }) }
      : { type: 'text', text: data.toString() };
  };

  ctx.webServer.register({
    kind: 'exact',
    path: `/api/bare-fork/${mainId}`,
    async handler(_request, response) {
      await fork(config, [{ type: 'text', text: 'Why?' }]);
      response.end('{}');
    },
  });
  ctx.webServer.register({
    kind: 'exact',
    path: `/api/bare-fork/${mainId}/attached`,
    async handler(request, response) {
      const { attachments, start } = JSON.parse(
        Buffer.concat(await request.toArray()).toString(),
      ) as Attached;
      await fork(start.model, await Promise.all(attachments.map(blockOf)));
      response.end('{}');
    },
  });
}
