/** Copilot counts Gemini's reasoning beside `completion_tokens`, where pi-ai does not look. It is output too. */
import type { TokenUsage } from '@deepseek-ai/dsh-llm';
import { allow } from '@dsh-tack/evidence';

interface WireEvent {
  readonly usage?: { readonly reasoning_tokens?: unknown } | null;
}

export class ReasoningTokens {
  #count = 0;

  read(event: unknown): void {
    this.#count = allow.count((event as WireEvent | null)?.usage?.reasoning_tokens) ?? this.#count;
  }

  addTo(usage: TokenUsage): TokenUsage {
    if (this.#count === 0) return usage;
    return { ...usage, outputTokens: usage.outputTokens + this.#count, reasoningTokens: this.#count };
  }
}
