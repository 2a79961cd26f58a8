/** The ways in which users reach a plugin, and the same ways with nothing behind them. */
import assert from 'node:assert/strict';
import type {} from '@deepseek-ai/dsh-commands';
import type {} from '@deepseek-ai/dsh-host-webserver';
import type { MessageId } from '@deepseek-ai/dsh-llm';
import type {} from '@deepseek-ai/dsh-tools';
import type { TestHost, TestSession } from '@dsh-tack/testkit';
import type { Jobs } from './meter.ts';

/** Through the host's whole tool pipeline. Gives what the model would read. */
export async function callTool(
  host: TestHost,
  name: string,
  args: object,
  session: TestSession,
): Promise<string> {
  const { failed, text } = await host.evaluate(
    async (ctx, call) => {
      const result = await ctx.tools.execute({
        ...{ name: call.name, arguments: call.args, callId: crypto.randomUUID() as never },
        ...{ agent: ctx.agents.get(call.id) as never, signal: new AbortController().signal },
      });
      return {
        failed: result.isError || (result.value as { ok?: boolean } | null)?.ok === false,
        text: result.content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
      };
    },
    { name, args, id: session.id },
  );
  assert.ok(!failed, text);
  return text;
}

export async function runCommand(host: TestHost, session: TestSession, line: string): Promise<string> {
  const result = await host.evaluate(
    async (ctx, { id, typed }) =>
      (await ctx.commands.execute(ctx.agents.get(id) as never, typed, [], new AbortController().signal))
        ?.result,
    { id: session.id, typed: line },
  );
  assert.equal(result?.kind, 'success', JSON.stringify(result));
  return result.text ?? '';
}

/** From the prompt until the log is on disk. */
export async function takeTurn(host: TestHost, session: TestSession, prompt: string): Promise<void> {
  const reason = await host.evaluate(
    async (ctx, { id, text }) => {
      const agent = ctx.agents.get(id);
      if (agent === undefined) throw new Error('The session is not live.');
      agent.followup({
        ...{ id: crypto.randomUUID() as MessageId, role: 'user', source: { kind: 'user' } },
        content: [{ type: 'text', text }],
      });
      await agent.whenIdle();
      await ctx.sessions.flush(agent.session);
      return agent.session.events.findLast((event) => event.type === 'turn/end')?.data.reason;
    },
    { id: session.id, text: prompt },
  );
  assert.equal(reason?.kind, 'completed', JSON.stringify(reason));
}

/** A route, and as its floor an empty one that parses the same input and serialises the same reply. */
export async function routeJobs(
  host: TestHost,
  route: string,
  input: object,
  check: (reply: never) => boolean,
): Promise<Jobs> {
  const call = async (): Promise<unknown> => {
    const reply = await host.call(route, input);
    assert.ok(check(reply as never), JSON.stringify(reply).slice(0, 500));
    return reply;
  };
  const empty = `empty/${crypto.randomUUID()}`;
  await host.evaluate(
    (ctx, { path, value }) =>
      void ctx.webServer.register({
        kind: 'exact',
        path,
        async handler(request, response) {
          JSON.parse(Buffer.concat(await request.toArray()).toString());
          response.end(JSON.stringify({ value }));
        },
      }),
    { path: `/api/${empty}`, value: await call() },
  );
  return { ours: call, floor: () => host.call(empty, input) };
}
