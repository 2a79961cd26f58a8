/**
 * The part of main's log that a side chat starts from, with any open turn closed.
 * It yields the messages of main's last request and invents none, so the provider's cache still applies.
 */
import type { SessionEvent } from '@deepseek-ai/dsh-session';
import { textOf, toolResultOf } from '@dsh-tack/host';

/** What main was in the middle of. It cannot be part of the history, so the side chat is told in words. */
export interface WorkInProgress {
  readonly text: string;
  readonly calls: readonly { readonly name: string; readonly arguments: string; readonly ended: boolean }[];
}

export interface Seed {
  readonly events: readonly SessionEvent[];
  readonly inProgress?: WorkInProgress;
}

const NOTHING_YET: WorkInProgress = { text: '', calls: [] };

export function seedOf(log: readonly SessionEvent[]): Seed {
  const edge = log.findLast(({ type }) => /^(turn|step)\/(start|end)$/.test(type));
  if (edge?.type !== 'turn/start' && edge?.type !== 'step/start' && edge?.type !== 'step/end') {
    return { events: log };
  }

  const { cut = log.length, inProgress } =
    edge.type === 'step/start' ? readOpenStep(log.slice(edge.seq)) : { inProgress: NOTHING_YET };
  const events = log.slice(0, cut);
  const { time } = events.at(-1) ?? edge;
  if (edge.type === 'step/start')
    events.push({ type: 'step/end', seq: events.length, time, data: edge.data });
  const data = { turn: edge.data.turn, reason: { kind: 'interrupted' as const } };
  events.push({ type: 'turn/end', seq: events.length, time, data });
  return { events, inProgress };
}

function readOpenStep(step: readonly SessionEvent[]): { cut?: number; inProgress: WorkInProgress } {
  const answer = step.find((event) => event.type === 'assistant/message');
  if (answer === undefined) return { inProgress: { text: streamedText(step), calls: [] } };

  const { content } = answer.data.message;
  const ended = new Set(
    step.map((event) =>
      event.type === 'tool/result' ? toolResultOf(event.data.message)?.callId : undefined,
    ),
  );
  const calls = content
    .filter((block) => block.type === 'tool-call')
    .map((call) => ({ name: call.name, arguments: call.arguments, ended: ended.has(call.id) }));
  // Providers refuse a history in which a call has no result.
  return calls.every((call) => call.ended)
    ? { inProgress: NOTHING_YET }
    : { cut: answer.seq, inProgress: { text: textOf(content), calls } };
}

/** The current attempt's text. It is empty on hosts that do not log chunks. */
function streamedText(step: readonly SessionEvent[]): string {
  const chunks = step.flatMap((event) => (event.type === 'assistant/chunk' ? [event.data.chunk] : []));
  return chunks
    .slice(chunks.findLastIndex(({ type }) => type === 'finish') + 1)
    .map((chunk) => (chunk.type === 'text-delta' ? chunk.text : ''))
    .join('');
}
