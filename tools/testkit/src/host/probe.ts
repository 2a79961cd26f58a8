/** A row that runs a test's functions inside the host, and prints the host's log, which is otherwise unseen. */
import { format } from 'node:util';
import { runInThisContext, constants } from 'node:vm';
import type { Context } from '@deepseek-ai/cordis';

export interface ProbeRequest {
  readonly id: number;
  readonly source: string;
  readonly argument: unknown;
}

export interface ProbeReply {
  readonly id: number;
  readonly value?: unknown;
  readonly error?: string;
}

export const name = 'testkit-probe';

export function apply(ctx: Context): void {
  const print = ({ name: origin, args }: { name: string; args: unknown[] }): void =>
    void process.stderr.write(`[${origin}] ${format(...args)}\n`);
  ctx.logger.buffer.forEach(print);
  ctx.logger.exporter({ levels: { default: 3 }, export: print });

  const answer = async ({ id, source, argument }: ProbeRequest): Promise<void> => {
    try {
      const run = runInThisContext(`(${source})`, {
        importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
      }) as (ctx: Context, argument: unknown) => unknown;
      process.send?.({ id, value: await run(ctx.root, argument) } satisfies ProbeReply);
    } catch (error) {
      process.send?.({ id, error: String(error) } satisfies ProbeReply);
    }
  };
  const onMessage = (request: ProbeRequest): void => void answer(request);
  ctx.effect(() => {
    process.on('message', onMessage);
    return () => process.off('message', onMessage);
  });
}
