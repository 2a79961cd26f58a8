/** A history with some replies reduced to what the user sees: their text and tool calls. */
import type { CallId, ContentBlock, Message } from '@deepseek-ai/dsh-llm';
import { ByMessage } from '../turns/by-message.ts';
import { evidenceOn, madeAt } from '../turns/replay.ts';

/** The replies whose reasoning Copilot is still expected to take. */
export interface Scope {
  readonly account: string;
  readonly after: number;
}

export interface History {
  readonly messages: Message[];
  /** How many replies were reduced. */
  readonly omitted: number;
}

const copies = new ByMessage<Message>();

export function visibleHistory(stored: Message[], scope: Scope): History {
  let omitted = 0;
  let lastReplyReduced = false;
  const messages = stored.map((message) => {
    if (message.role !== 'assistant') return lastReplyReduced ? visible(message) : message;
    lastReplyReduced = madeAt(message) !== undefined && !isWithin(scope, message);
    if (!lastReplyReduced) return message;
    omitted += 1;
    return visible(message);
  });
  return { messages, omitted };
}

function isWithin({ account, after }: Scope, reply: Message): boolean {
  return evidenceOn(reply)?.account.id === account && (madeAt(reply) ?? 0) > after;
}

function visible(message: Message): Message {
  const known = copies.get(message);
  if (known) return known;
  const { source, content } = message;
  const copy: Message = {
    ...message,
    source:
      source.kind === 'model' ? { kind: 'model', provider: source.provider, model: source.model } : source,
    content: content.filter(({ type }) => type !== 'reasoning').map(withoutItemId),
  };
  copies.set(message, copy);
  return copy;
}

function withoutItemId(block: ContentBlock): ContentBlock {
  if (block.type === 'tool-call') return { ...block, id: callIdIn(block.id) };
  return block.type === 'tool-result' ? { ...block, toolCallId: callIdIn(block.toolCallId) } : block;
}

/** On Responses, pi-ai stores `<call id>|<item id>`. The first pairs a call with its result. */
function callIdIn(id: CallId): CallId {
  return id.replace(/\|.*/s, '') as CallId;
}
