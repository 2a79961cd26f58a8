/** One model request as the agent loop makes it. It runs inside the host, so it can use nothing else in this file. */
import type { Context } from '@deepseek-ai/cordis';
import type { Message, ReplayEnvelope } from '@deepseek-ai/dsh-llm';

export interface RequestPlan {
  readonly provider: string;
  readonly model: string;
  readonly historyLength: number;
  /** From an earlier reply of the same route, so that the history is converted as a real one is. */
  readonly replayState?: ReplayEnvelope | undefined;
}

export interface RequestFigures {
  readonly firstTokenMs: number;
  readonly cpuMs: number;
  readonly chunks: number;
  readonly replayState: ReplayEnvelope | undefined;
}

export async function oneRequest(ctx: Context, plan: RequestPlan): Promise<RequestFigures> {
  const { provider, model, historyLength, replayState } = plan;
  const messages = Array.from({ length: historyLength }, (_, index) => {
    const content = [{ type: 'text', text: `Message ${index}. ${'Some more words. '.repeat(8)}` }];
    const id = crypto.randomUUID();
    return (historyLength - index) % 2 === 1
      ? { id, content, role: 'user', source: { kind: 'user' } }
      : { id, content, role: 'assistant', source: { kind: 'model', provider, model, replayState } };
  }) as Message[];

  const [started, cpuBefore] = [performance.now(), process.cpuUsage()];
  let firstTokenMs = NaN;
  let chunks = 0;
  for await (const chunk of ctx.llm.stream({ provider, model, messages, system: 'Be brief.' })) {
    if (chunk.type === 'text-delta' && chunks++ === 0) firstTokenMs = performance.now() - started;
    if (chunk.type !== 'finish') continue;
    if (chunk.reason.kind !== 'stop') throw new Error(JSON.stringify(chunk.reason));
    const { user, system } = process.cpuUsage(cpuBefore);
    return { firstTokenMs, chunks, cpuMs: (user + system) / 1000, replayState: chunk.replayState };
  }
  throw new Error('The stream had no finish.');
}
