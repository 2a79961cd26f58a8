/** What a chat shows around its transcript. Every snapshot has all of it, so a reload loses none. */
import type { Message, ToolCard } from './rows.ts';

/** `ask` needs an approval for each call that `read-only` refuses. `like-main` has main's permissions. */
export const MODES = ['read-only', 'ask', 'like-main'] as const;
export type Mode = (typeof MODES)[number];

/** How much of main a chat starts with. Only `all` can use what the provider has cached for main. */
export const HISTORIES = ['all', 'recent', 'none'] as const;
export type History = (typeof HISTORIES)[number];

export interface ModelChoice {
  readonly provider: string;
  readonly model: string;
  /** Left out for the model's own default. */
  readonly reasoningEffort?: string | undefined;
}

/** What is fixed by a chat's first question, or changed since by `rename` and `configure`. */
export interface Setup {
  readonly title: string;
  readonly history: History;
  readonly mode: Mode;
  readonly model: ModelChoice;
}

/** `queue` waits for the running turn to end. `steer` joins it at its next step. */
export type Delivery = 'queue' | 'steer';

/** Sent while the chat was working, and not yet given to the model. Then it becomes a row with the same id. */
export type WaitingMessage = Message & { readonly delivery: Delivery };

export interface ApprovalCard {
  readonly kind: 'approval';
  readonly promptId: string;
  readonly toolName: string;
  /** Empty where the chat's mode is the only reason. */
  readonly reason: string;
  /** The whole arguments as indented JSON, or `null` if the host cannot tell them for certain. */
  readonly input: string | null;
  readonly card?: ToolCard;
}

export interface AskedQuestion {
  readonly id: string;
  readonly question: string;
  readonly header?: string | undefined;
  /** Markdown. */
  readonly detail?: string | undefined;
  readonly options?: readonly { readonly label: string; readonly description?: string }[] | undefined;
  readonly multiSelect?: boolean | undefined;
}

export interface QuestionsCard {
  readonly kind: 'questions';
  readonly promptId: string;
  readonly questions: readonly AskedQuestion[];
}

export type PromptCard = ApprovalCard | QuestionsCard;

/** Of this chat alone, over its whole life, with failed attempts and compactions. `null` is unknown, never 0. */
export interface Usage {
  /** The four kinds of token do not overlap. The cache share is `cacheReadTokens` over the first three. */
  readonly uncachedInputTokens: number;
  readonly cacheReadTokens: number;
  readonly cacheWriteTokens: number;
  readonly outputTokens: number;
  /** Requests for which the provider gave no figures. With any, the tokens are a lower bound. */
  readonly unreportedRequests: number;
  readonly turns: number;
  readonly steps: number;
  readonly tokensPerSecond: number | null;
  /** What the next request will hold, inherited history included. The context share is this over the window. */
  readonly contextTokens: number | null;
  readonly contextWindow: number | null;
}

/** What main has done since the fork or the last catch-up. There is something to catch up on if `steps` > 0. */
export interface Behind {
  /** Turns that have gained a step. */
  readonly turns: number;
  /** Replies of main's model. */
  readonly steps: number;
}

export interface ChatState {
  readonly activity: 'idle' | 'working' | 'retrying' | 'compacting';
  /** `null` before the first question, and once the chat is deleted. */
  readonly setup: Setup | null;
  readonly waiting: readonly WaitingMessage[];
  /** What the agent waits for the user to decide, oldest first. */
  readonly prompts: readonly PromptCard[];
  readonly usage: Usage;
  /** `null` while it is not known, as when main is gone. */
  readonly behind: Behind | null;
  /** Set when the chat is deleted while a page watches it. The page then closes its tab. */
  readonly deleted: boolean;
}

export const NO_USAGE: Usage = {
  uncachedInputTokens: 0,
  cacheReadTokens: 0,
  cacheWriteTokens: 0,
  outputTokens: 0,
  unreportedRequests: 0,
  turns: 0,
  steps: 0,
  tokensPerSecond: null,
  contextTokens: null,
  contextWindow: null,
};
