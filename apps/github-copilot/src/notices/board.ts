/** Keeps each session's latest notice of each kind, from the reports of its calls and compactions. */
import { randomUUID } from 'node:crypto';
import { BoundedMap } from '@dsh-tack/evidence';
import { REPLAY_SCOPE } from '../access/meanings.ts';
import type { Sent } from '../continuation/histories.ts';
import type { CallReport, CompactionReport } from '../turns/activity.ts';
import type { Turn } from '../turns/call.ts';
import type { CompactionNotice, ReplayNotice, UsageNotice } from './contract.ts';
import { sampleOf } from './usage-sample.ts';

const MAX_SESSIONS = 256;
/** A page that opens later than this is not told of a compaction that went well. */
const SUCCESS_KEPT_MS = 10 * 60_000;

interface Posted {
  readonly compaction: CompactionNotice | null;
  readonly replay: ReplayNotice | null;
  readonly usage: UsageNotice | null;
}

interface Entry extends Posted {
  readonly compactedAt: number;
  readonly goodTokens: number | null;
}

const EMPTY: Entry = { compaction: null, replay: null, usage: null, compactedAt: 0, goodTokens: null };

export class Board {
  readonly #entries = new BoundedMap<string | undefined, Entry>(MAX_SESSIONS);
  readonly #sentIn: (turn: Turn) => Sent;

  constructor(sentIn: (turn: Turn) => Sent) {
    this.#sentIn = sentIn;
  }

  of(session: string, now: number): Posted {
    const { compaction, replay, usage, compactedAt } = this.#entries.get(session) ?? EMPTY;
    const isOld = compaction?.state === 'completed' && now - compactedAt > SUCCESS_KEPT_MS;
    return { compaction: isOld ? null : compaction, replay, usage };
  }

  onCall(report: CallReport): void {
    const { turn, purpose, model } = report.call;
    if (purpose !== 'turn' && purpose !== 'compaction') return;
    if (report.state === 'failed' && report.code === REPLAY_SCOPE) {
      this.#change(turn.session, () => ({
        replay: { id: randomUUID(), model: model.id, ...this.#sentIn(turn) },
      }));
    }
    if (report.state === 'completed') {
      this.#change(turn.session, ({ compaction }) => ({
        replay: null,
        ...(purpose === 'turn' && compaction && { compaction: { ...compaction, continued: true } }),
      }));
    }
    const sample = purpose === 'turn' ? sampleOf(report) : undefined;
    if (sample === undefined) return;
    this.#change(turn.session, ({ usage, goodTokens }) =>
      typeof sample === 'number'
        ? { usage: null, goodTokens: sample }
        : { usage: { id: usage?.id ?? randomUUID(), kind: sample, earlierTokens: goodTokens } },
    );
  }

  onCompaction(report: CompactionReport, now: number): void {
    const { id, state, turn, calls, callsEnded } = report;
    const compaction: CompactionNotice = {
      id,
      state: state === 'started' || state === 'parts' ? 'running' : state,
      code: report.state === 'failed' ? report.code : null,
      calls,
      callsEnded,
      withoutReasoning: this.#sentIn(turn).omitted > 0,
      continued: false,
    };
    this.#change(turn.session, () => ({ compaction, compactedAt: now }));
  }

  /** The host ended a compaction with an error, which it also does for a whole summary that it cannot use. */
  onNotStored(session: string): void {
    const compaction = this.#entries.get(session)?.compaction;
    if (compaction?.state !== 'completed' || compaction.continued) return;
    this.#change(session, () => ({ compaction: { ...compaction, state: 'failed', code: 'NOT_STORED' } }));
  }

  #change(session: string | undefined, changesTo: (entry: Entry) => Partial<Entry>): void {
    const entry = this.#entries.get(session) ?? EMPTY;
    this.#entries.set(session, { ...entry, ...changesTo(entry) });
  }
}
