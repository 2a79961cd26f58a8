/** Lets a chat watch its answer form. No failure here reaches the reply. */
import { onAssistantChunk } from '@dsh-tack/host';
import type { Attend, ChatTurn } from '../conversations/seat.ts';
import { AnswerTail } from './answer-tail.ts';
import { preview } from './preview.ts';

export const showPreviews: Attend = (seat) => {
  const { previews } = seat.channel.connection;
  if (previews === undefined) return () => undefined;

  const tails = new WeakMap<ChatTurn, AnswerTail>();
  const running = new Set<Promise<void>>();
  const begin = (turn: ChatTurn): AnswerTail => {
    const tail = new AnswerTail();
    const work = preview(seat, previews, tail, turn.ended).finally(() => running.delete(work));
    running.add(work);
    tails.set(turn, tail);
    return tail;
  };

  const stopListening = onAssistantChunk(seat.agent.ctx, ({ sessionId, chunk }) => {
    const turn = seat.turn();
    if (turn === undefined || sessionId !== seat.agent.session.id) return;
    if (chunk.type === 'text-delta') (tails.get(turn) ?? begin(turn)).add(chunk.text);
    else if (chunk.type === 'finish') tails.get(turn)?.finish();
  });
  return () => {
    stopListening();
    return Promise.all(running);
  };
};
