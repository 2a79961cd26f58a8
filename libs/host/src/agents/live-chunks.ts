/** A model's output as it arrives. Older hosts log each chunk; newer ones emit it and log only the whole. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { StreamChunk } from '@deepseek-ai/dsh-llm';
import type {} from '@deepseek-ai/dsh-session';

export interface AssistantChunk {
  readonly sessionId: string;
  readonly chunk: StreamChunk;
}

type StreamFrame =
  { readonly type: 'start' | 'end' } | { readonly type: 'chunk'; readonly chunk: StreamChunk };

declare module '@deepseek-ai/cordis' {
  interface Events {
    'agent/assistant-stream'(payload: { agent: Agent; frame: StreamFrame }): void;
  }
}

/** Pass an agent's context to hear that agent alone. The result stops the listening. */
export function onAssistantChunk(ctx: Context, listener: (live: AssistantChunk) => void): () => void {
  const stopLogged = ctx.on('session/event', (session, event) => {
    if (event.type === 'assistant/chunk') listener({ sessionId: session.id, chunk: event.data.chunk });
  });
  const stopEmitted = ctx.on('agent/assistant-stream', ({ agent, frame }) => {
    if (frame.type === 'chunk') listener({ sessionId: agent.session.id, chunk: frame.chunk });
  });
  return () => {
    stopLogged();
    stopEmitted();
  };
}
