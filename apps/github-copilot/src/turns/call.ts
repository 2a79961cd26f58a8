/**
 * The one path of a model request, and what each feature adds to it:
 * turn (account, settings) → `Models.choose` → `Continuation.outgoing` → budget, or a compaction's parts →
 * for each call: `Credits.admit` → wire → `Meter.settle` → `Activity` → evidence.
 */
import type {
  GenerateOptions,
  LlmFailure,
  LlmResolvedModelInfo,
  Message,
  StreamChunk,
} from '@deepseek-ai/dsh-llm';
import type { ModelFailure } from '@dsh-tack/host';
import type { Delivery } from '../access/copilot-api.ts';
import type { Account } from '../accounts/account.ts';
import type { AccountSource } from '../accounts/contract.ts';
import type { CreditsEvidence } from '../credits/contract.ts';
import type { SelectionEvidence } from '../models/contract.ts';
import type { CopilotModel } from '../models/model.ts';
import type { CopilotSettings } from '../settings.ts';
import type { Initiator } from './initiator.ts';

/**
 * What is frozen when a turn starts. Its steps, retries, title and compaction all get the same object,
 * so a `WeakMap<Turn, …>` holds a value for exactly one turn. A request outside any turn gets one of its own.
 */
export interface Turn {
  readonly account: Account;
  readonly accountSource: AccountSource;
  readonly settings: CopilotSettings;
  readonly session: string | undefined;
  /** The host's number for the turn in `session`. */
  readonly number: number | undefined;
  readonly parentSession: string | undefined;
  readonly isSideChat: boolean;
  /** The session that a subagent or side chat works for, and otherwise `session`. */
  readonly rootSession: string | undefined;
  /** The turn of `rootSession` that caused this one. A prompt in a side chat has none. */
  readonly rootTurn: number | undefined;
}

export type Purpose = 'turn' | 'assessment' | 'search' | NonNullable<GenerateOptions['purpose']>;

/** One request to Copilot, settled before anything is sent. */
export interface Call {
  readonly turn: Turn;
  readonly model: CopilotModel;
  readonly purpose: Purpose;
  readonly initiator: Initiator;
}

/** A request beside the conversation, on the turn's account. It is capped and recorded like any other. */
export type SideCall = (
  model: CopilotModel,
  request: Pick<GenerateOptions, 'system' | 'messages' | 'maxTokens' | 'reasoningEffort' | 'signal'>,
) => AsyncIterable<StreamChunk>;

export type Finish = Extract<StreamChunk, { type: 'finish' }>;

export interface Choice {
  readonly model: CopilotModel;
  readonly evidence: SelectionEvidence;
}

export interface Models {
  /** For the host's picker. */
  offer(account: Account): Promise<LlmResolvedModelInfo[]>;
  /** The host asks this before every request, and when a model is picked. */
  describe(account: Account, modelId: string): Promise<LlmResolvedModelInfo>;
  /** Runs before every request but a side call. */
  choose(turn: Turn, request: GenerateOptions, assess: SideCall): Promise<Choice>;
  /** Hears why Copilot did not take a call. */
  onFailure(call: Call, failure: ModelFailure): void;
}

export interface Continuation {
  /**
   * The history as it is to be sent. It runs once for each of the host's requests, and a compaction's parts are
   * cut from what it gives. Estimates are kept by message, so a message must get the same copy each time.
   */
  outgoing(call: Call, messages: Message[]): Promise<Message[]>;
  /** Hears of each call that Copilot failed, parts included, and gives what the host is told. It must not fail. */
  onFailure(call: Call, failure: LlmFailure): Promise<LlmFailure>;
}

export interface Outcome {
  /** Only a call that was `sent` can have cost anything. */
  readonly delivery: Delivery;
  readonly requestId: string | undefined;
  /** Of the last reply, which may be a refusal. */
  readonly headers: Headers | undefined;
}

export interface Meter {
  /** Hears each time that the request is about to be written to a connection. */
  onSending(): void;
  /** Sees each event of the reply as Copilot sent it. */
  read(event: unknown): void;
  /** Runs once, however the call ended, and the reply's finish waits for it. It must not fail. */
  settle(outcome: Outcome): Promise<CreditsEvidence>;
}

export interface Credits {
  /**
   * Runs before every call, and stops it by throwing a `ModelFailure`. A request that does not take the wire,
   * such as a search, is capped and recorded by this alone: admit it, tell the meter what happens, and settle.
   */
  admit(call: Call): Meter | Promise<Meter>;
}
