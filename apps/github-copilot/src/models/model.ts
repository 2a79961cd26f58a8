/** One model of an account, as its metadata describes it. */

export type Protocol = 'messages' | 'responses' | 'chat';

/** Why a chat model is not in the picker. */
export type HiddenReason = 'disabled' | 'terms' | 'protocol' | 'tools' | 'not-offered';

export const CATEGORIES = ['lightweight', 'versatile', 'powerful'] as const;
/** What Copilot says a model is for. It is no rank of price. */
export type Category = (typeof CATEGORIES)[number];

/** Credits for a million tokens. */
export interface TokenPrices {
  readonly input: number;
  readonly output: number;
  readonly cacheRead: number | undefined;
  readonly cacheWrite: number | undefined;
}

export interface Effort {
  readonly id: string;
  /** For a model that takes a number of thinking tokens in place of a label. */
  readonly budget?: number;
}

export interface CopilotModel {
  readonly id: string;
  readonly name: string;
  readonly protocol: Protocol;
  readonly hidden: HiddenReason | undefined;
  /** Copilot's own words on what enabling the model agrees to. */
  readonly terms: string | undefined;
  /** Listed only because the plan offers no model at all, so Copilot may refuse it. */
  readonly unverified: boolean;
  readonly category: Category | undefined;
  readonly vision: boolean;
  /** The media types of the images that it takes, where it lists them. */
  readonly imageTypes: readonly string[] | undefined;
  /** The largest image, and the most of them in one request. */
  readonly imageBytes: number | undefined;
  readonly imageCount: number | undefined;
  readonly efforts: readonly Effort[];
  /** The limit that Copilot enforces. It does not follow from the window and the output limit. */
  readonly promptTokens: number | undefined;
  /** A longer prompt is charged at a higher price. */
  readonly standardPriceTokens: number | undefined;
  readonly windowTokens: number | undefined;
  readonly outputTokens: number | undefined;
  /** Premium requests for each prompt, on a plan that counts those. */
  readonly multiplier: number | undefined;
  readonly prices: TokenPrices | undefined;
  /** For a prompt beyond `standardPriceTokens`. */
  readonly longContextPrices: TokenPrices | undefined;
}

/** The size that the host keeps a conversation under. */
export function promptLimitOf(model: CopilotModel, longContext: boolean): number | undefined {
  const limits = [model.promptTokens, longContext ? undefined : model.standardPriceTokens];
  const known = limits.filter((limit) => limit !== undefined);
  return known.length > 0 ? Math.min(...known) : undefined;
}
