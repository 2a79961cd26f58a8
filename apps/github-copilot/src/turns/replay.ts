/** The data that the host stores with each of our replies and hands back with the history. */
import type { Message, ReplayEnvelope } from '@deepseek-ai/dsh-llm';
import { ByMessage } from './by-message.ts';
import { EVIDENCE_FORMAT, type Evidence } from './contract.ts';

interface Origin {
  readonly provider: string;
  readonly model: string;
}

/** The host's own reader ignores the extra keys. */
export function stamped(replay: ReplayEnvelope, copilot: Evidence): ReplayEnvelope {
  return {
    ...replay,
    response: { ...(replay.response as object), copilot, madeAt: Date.now() },
  };
}

/** When a reply with replay data was made, or 0 if it does not say. Undefined for every other message. */
export function madeAt({ source }: Message): number | undefined {
  if (source.kind !== 'model' || !source.replayState) return undefined;
  return (source.replayState as { response?: { madeAt?: number } }).response?.madeAt ?? 0;
}

/** In whatever format it was written. */
export function stampOn({ source }: Message): Partial<Evidence> | undefined {
  if (source.kind !== 'model') return undefined;
  const replay = source.replayState as { response?: { copilot?: Partial<Evidence> } } | null | undefined;
  return replay?.response?.copilot;
}

export function evidenceOn(message: Message): Evidence | undefined {
  const found = stampOn(message);
  return found?.format === EVIDENCE_FORMAT ? (found as Evidence) : undefined;
}

const rewritten = new ByMessage<Message>();

/** The host drops a reply's reasoning unless its source names what the replay data names, which Auto does not. */
export function withWireOrigin(message: Message): Message {
  const { source } = message;
  if (source.kind !== 'model') return message;
  const origin = (source.replayState as { response?: Origin } | null | undefined)?.response;
  if (!origin || (origin.provider === source.provider && origin.model === source.model)) return message;
  const known = rewritten.get(message);
  if (known) return known;

  const copy = { ...message, source: { ...source, provider: origin.provider, model: origin.model } };
  rewritten.set(message, copy);
  return copy;
}
