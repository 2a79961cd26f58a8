/** One model request as the agent loop makes it. It runs inside the host, so it can use nothing else in this file. */
import type { Context } from '@deepseek-ai/cordis';
import type { GenerateOptions, Message, ReplayEnvelope } from '@deepseek-ai/dsh-llm';

export interface RequestPlan {
  readonly provider: string;
  readonly model: string;
  readonly sessionId: string;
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
  const { provider, model, sessionId, historyLength, replayState } = plan;
  const messageAt = (index: number): Message => {
    const [id, text] = [crypto.randomUUID(), `Message ${index}. ${'Some more words. '.repeat(8)}`];
    const isPrompt = (historyLength - index) % 2 === 1;
    const source = isPrompt ? { kind: 'user' } : { kind: 'model', provider, model, replayState };
    return {
      id,
      role: isPrompt ? 'user' : 'assistant',
      content: [{ type: 'text', text }],
      source,
    } as Message;
  };
  // As in a session, the earlier messages are the same objects on every request and the prompt is new.
  const histories = ((globalThis as { histories?: Record<string, Message[]> }).histories ??= {});
  const earlier = (histories[`${provider} ${model} ${historyLength}`] ??= Array.from(
    { length: historyLength - 1 },
    (_, index) => messageAt(index),
  ));
  const messages = [...earlier, messageAt(historyLength - 1)];
  const { signal } = new AbortController();
  const request = { provider, model, sessionId, messages, system: 'Be brief.', signal } as GenerateOptions;

  const [started, cpuBefore] = [performance.now(), process.cpuUsage()];
  let firstTokenMs = NaN;
  let chunks = 0;
  for await (const chunk of ctx.llm.stream(request)) {
    if (chunk.type === 'text-delta' && chunks++ === 0) firstTokenMs = performance.now() - started;
    if (chunk.type !== 'finish') continue;
    if (chunk.reason.kind !== 'stop') throw new Error(JSON.stringify(chunk.reason));
    const { user, system } = process.cpuUsage(cpuBefore);
    return { firstTokenMs, chunks, cpuMs: (user + system) / 1000, replayState: chunk.replayState };
  }
  throw new Error('The stream had no finish.');
}
