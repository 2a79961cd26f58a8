/** From a chat's first question to the model's request. The baseline is the fewest host calls for that fork. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-agent-presets';
import type { MessageId } from '@deepseek-ai/dsh-llm';
import type { SessionId } from '@deepseek-ai/dsh-session';
import { eventually, type ModelRequest, type TestHost, type TestSession } from '@dsh-tack/testkit';
import { sideBySide, type Measurement, type Sample } from '../../measurement.ts';

export async function measureFirstRequest(
  host: TestHost,
  main: TestSession,
  size: string,
  rounds: number,
): Promise<Measurement[]> {
  const mainRequest = cacheableText(host.model.requests.at(-1));
  const ask = (): Promise<unknown> =>
    host.call('side-chat/send', {
      chatId: crypto.randomUUID(),
      mainId: main.id,
      questionId: crypto.randomUUID(),
      text: 'Why?',
    });
  const times = await sideBySide(rounds, {
    ours: untilRequest(host, ask),
    baseline: untilRequest(host, () => host.evaluate(bareFork, main.id)),
  });

  await untilRequest(host, ask)();
  const sideRequest = cacheableText(host.model.requests.at(-1));
  let shared = 0;
  while (shared < mainRequest.length && sideRequest[shared] === mainRequest[shared]) shared += 1;

  return [
    {
      name: `Send to model request, ${size} (against the bare host calls)`,
      ...times,
      unit: 'ms',
      target: 1.25,
    },
    {
      name: `Main's last request, ${size} (against the part shared as prefix)`,
      ours: mainRequest.length,
      baseline: shared,
      unit: 'characters',
      target: 1,
    },
  ];
}

function cacheableText(request: ModelRequest | undefined): string {
  const { tools, messages = [] } = request?.body ?? {};
  return [tools, ...messages].map((part) => JSON.stringify(part)).join('\n');
}

function untilRequest(host: TestHost, ask: () => Promise<unknown>): Sample {
  return async () => {
    const requested = Promise.withResolvers<number>();
    host.model.script = () => {
      requested.resolve(performance.now());
      return 'OK';
    };
    const start = performance.now();
    const [end] = await Promise.all([requested.promise, ask()]);
    await eventually(() => host.evaluate(expectNoFork));
    return end - start;
  };
}

/** Runs inside the host. */
function expectNoFork(ctx: Context): void {
  if (ctx.agents.list().some(({ session }) => session.header.origin === 'subagent')) {
    throw new Error('A fork is still live.');
  }
}

/** Runs inside the host. */
async function bareFork(ctx: Context, mainId: SessionId): Promise<void> {
  const main = ctx.agents.get(mainId);
  const config = main?.session.requestHeader()?.config;
  if (!main || !config) throw new Error('Main is not live.');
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
}
