/** How large a prompt may be, by a model's true limits. */
import { promptLimitOf } from '../models/model.ts';
import type { Call } from '../turns/call.ts';

/** Room for a useful reply. A model's whole output limit can be half of its window. */
const REPLY_TOKENS = 8192;

/**
 * In estimated tokens, of which Copilot counts each as `scale`. A model that states no limit has endless room.
 * The reply never claims over a quarter of the window, nor the safety allowance over half of a limit.
 */
export function roomOf(
  { model, turn: { settings } }: Call,
  maxTokens: number | undefined,
  scale: number,
): number {
  const safe = (limit: number): number => Math.max(limit - settings.requestBudgetSafetyTokens, limit / 2);
  const { windowTokens: window = Infinity, outputTokens = Infinity } = model;
  const reply = Math.min(maxTokens ?? REPLY_TOKENS, outputTokens, window / 4);
  return Math.min(
    safe(promptLimitOf(model, settings.longContext) ?? Infinity) / scale,
    // pi-ai cuts the reply to what its own estimate leaves of the window, however low Copilot counts.
    safe(window - reply) / Math.max(1, scale),
  );
}
