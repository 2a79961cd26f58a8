/**
 * The host counts reasoning inside `outputTokens`. Copilot reports Gemini's beside `completion_tokens`,
 * where pi-ai does not look, so it is moved in. Any other usage passes unchanged.
 */
import type { TokenUsage } from '@deepseek-ai/dsh-llm';
import { allow } from '@dsh-tack/evidence';

interface WireEvent {
  readonly usage?: Readonly<Record<string, unknown>> | null;
}

export class ReasoningTokens {
  #uncounted = 0;

  read(event: unknown): void {
    const usage = (event as WireEvent | null)?.usage;
    if (!usage) return;
    const count = (kind: string): number => allow.count(usage[`${kind}_tokens`]) ?? 0;
    // Other models have the field too. Only the total tells whether `completion_tokens` holds it already.
    const isBeside = count('total') === count('prompt') + count('completion') + count('reasoning');
    this.#uncounted = isBeside ? count('reasoning') : 0;
  }

  addTo(usage: TokenUsage): TokenUsage {
    if (this.#uncounted === 0) return usage;
    return { ...usage, outputTokens: usage.outputTokens + this.#uncounted, reasoningTokens: this.#uncounted };
  }
}
