/** From a chat's first question to the model's request. The baseline is the fewest host calls for that fork. */
import type { Context } from '@deepseek-ai/cordis';
import { eventually, type ModelRequest, type TestHost, type TestSession } from '@dsh-tack/testkit';
import { sideBySide, type Measurement, type Sample } from '../../measurement.ts';
import { serveBareFork } from './bare-fork.ts';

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
  await host.evaluate(serveBareFork, main.id);
  const times = await sideBySide(rounds, {
    ours: untilRequest(host, ask),
    baseline: untilRequest(host, () => host.call(`bare-fork/${main.id}`)),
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
    await eventually(() => host.evaluate(expectQuiet));
    return end - start;
  };
}

/** Runs inside the host. After a fork is gone, the host still rewrites its cache, which the next sample would pay for. */
function expectQuiet(ctx: Context): void {
  if (ctx.agents.list().some(({ session }) => session.header.origin === 'subagent')) {
    throw new Error('A fork is still live.');
  }
  if (process.getActiveResourcesInfo().some((kind) => /^(FSReq|CloseReq)/.test(kind))) {
    throw new Error('A file is still being written.');
  }
}
