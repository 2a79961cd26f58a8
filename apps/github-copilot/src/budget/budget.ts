/** Holds requests against their room, and corrects its estimates by what Copilot reports for each session. */
import type { GenerateOptions, Message } from '@deepseek-ai/dsh-llm';
import { BoundedMap } from '@dsh-tack/evidence';
import type { CallReport } from '../turns/activity.ts';
import type { Call, Turn } from '../turns/call.ts';
import { tokensOf } from './estimate.ts';
import { roomOf } from './room.ts';

const MAX_REMEMBERED_SESSIONS = 1024;
/** A count further than this factor from the estimate is a bad sample, such as the zeros of a failed reply. */
const MAX_PLAUSIBLE_SCALE = 4;
/** A compaction is worth its price if it can free this share of the budget. */
const MIN_GAIN = 0.25;

interface Sample {
  readonly estimated: number;
  readonly counted: number;
}

export class Budget {
  readonly #estimates = new WeakMap<Call, number>();
  readonly #samples = new BoundedMap<string | undefined, Sample>(MAX_REMEMBERED_SESSIONS);
  /** The first message when the turn last wanted a compaction. One that succeeds replaces it. */
  readonly #wantedAt = new WeakMap<Turn, string | undefined>();

  /** In estimated tokens, for a request of the size `estimated`. */
  roomFor(call: Call, { maxTokens }: GenerateOptions, estimated: number): number {
    const sample = this.#samples.get(call.turn.session);
    return roomOf(call, maxTokens, sample ? scaleOf(sample, estimated) : 1);
  }

  isPressed(call: Call, request: GenerateOptions): boolean {
    const estimated = tokensOf(request);
    return estimated > this.#thresholdFor(call, request, estimated);
  }

  /** True at most once in a turn for the same history, so that an estimate alone never stops a session. */
  wantsCompaction(call: Call, request: GenerateOptions): boolean {
    const { turn, purpose } = call;
    if (purpose !== 'turn' || turn.session === undefined) return false;
    const estimated = tokensOf(request);
    this.#estimates.set(call, estimated);
    const threshold = this.#thresholdFor(call, request, estimated);
    if (estimated <= threshold || turn.number === undefined) return false;

    const head = request.messages[0]?.id;
    if (this.#wantedAt.get(turn) === head || gainOf(request.messages) < threshold * MIN_GAIN) return false;
    this.#wantedAt.set(turn, head);
    return true;
  }

  readonly hear = ({ call, usage }: CallReport): void => {
    const estimated = this.#estimates.get(call);
    if (estimated === undefined || usage === undefined) return;
    const counted = usage.inputTokens + (usage.cacheReadTokens ?? 0) + (usage.cacheWriteTokens ?? 0);
    if (Math.max(counted / estimated, estimated / counted) <= MAX_PLAUSIBLE_SCALE) {
      this.#samples.set(call.turn.session, { estimated, counted });
    }
  };

  #thresholdFor(call: Call, request: GenerateOptions, estimated: number): number {
    return this.roomFor(call, request, estimated) * call.turn.settings.requestBudgetPressureRatio;
  }
}

/** What was added since the sample may be text of another kind, so it is taken as estimated. */
function scaleOf(sample: Sample, estimated: number): number {
  const added = Math.max(0, estimated - sample.estimated);
  return (sample.counted + added) / (sample.estimated + added);
}

/** The host keeps only the last message, or the last reply with its tool results, and summarises the rest. */
function gainOf(messages: readonly Message[]): number {
  const lastReply = messages.findLastIndex(({ role }) => role === 'assistant');
  const losesPrompt = messages.slice(lastReply + 1, -1).some(({ source }) => source.kind === 'user');
  return losesPrompt ? 0 : tokensOf({ messages: messages.slice(0, lastReply + 1) });
}
