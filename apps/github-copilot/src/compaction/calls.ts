/** The calls of one compaction: each is read to its end, counted, and added to the usage. */
import type { FinishReason, GenerateOptions, StreamChunk, TokenUsage } from '@deepseek-ai/dsh-llm';
import { asModelFailure } from '../access/failures.ts';

const MAX_CALLS = 16;

export type Send = (request: GenerateOptions) => AsyncIterable<StreamChunk>;

export interface Reply {
  /** `stop` only for a summary that is whole. */
  readonly reason: FinishReason;
  readonly text: string;
}

export class Calls {
  begun = 0;
  ended = 0;
  usage: TokenUsage | undefined;
  onChange: (() => void) | undefined;
  readonly #send: Send;

  constructor(send: Send) {
    this.#send = send;
  }

  get left(): number {
    return MAX_CALLS - this.begun;
  }

  /** It never rejects. `onOutput` tells that Copilot took the request. */
  async make(request: GenerateOptions, onOutput?: () => void): Promise<Reply> {
    this.begun += 1;
    this.onChange?.();
    let text = '';
    let reason: FinishReason | undefined;
    try {
      for await (const chunk of this.#send(request)) {
        if (chunk.type === 'block-start') onOutput?.();
        else if (chunk.type === 'block-end' && chunk.block.type === 'text') text += chunk.block.text;
        else if (chunk.type === 'usage') this.usage = added(this.usage, chunk.usage);
        else if (chunk.type === 'finish') ({ reason } = chunk);
      }
    } catch (error) {
      reason = { kind: 'error', failure: asModelFailure(error).failure };
    }
    this.ended += 1;
    this.onChange?.();
    return replyOf(reason, text);
  }
}

export function failed(code: string, message: string): Reply {
  return { reason: { kind: 'error', failure: { code, message } }, text: '' };
}

function replyOf(reason: FinishReason | undefined, text: string): Reply {
  if (reason?.kind === 'error' || reason?.kind === 'aborted') return { reason, text: '' };
  if (reason?.kind === 'max-tokens') {
    return failed('MAX_TOKENS', 'The summary was cut off at its output limit. Run /compact again.');
  }
  if (reason === undefined || text.trim() === '') {
    return failed('EMPTY_RESPONSE', 'The model wrote no summary. Run /compact again.');
  }
  return { reason: { kind: 'stop' }, text };
}

function added(total: TokenUsage | undefined, more: TokenUsage): TokenUsage {
  const sum = { inputTokens: 0, outputTokens: 0, ...total };
  for (const [field, count] of Object.entries(more) as [keyof TokenUsage, number][]) {
    sum[field] = (sum[field] ?? 0) + count;
  }
  return sum;
}
