/** Folds the rows of one rollout, in order, into a summary of the thread's own work. */
import { fieldsOf, timeIn, type Fields } from '../../transcripts/fields.ts';
import { GapTally } from '../../transcripts/gaps.ts';
import type { Line } from '../../transcripts/lines.ts';
import type { Place, Summary } from '../../transcripts/summary.ts';
import { isSubagent, isTurnCopied, mayCopyHistory, ownMeta } from './lineage.ts';
import { PASSED_OVER } from './row-kinds.ts';
import type { Row } from './rows.ts';
import { Steps } from './steps.ts';
import { UsageLedger } from './usage.ts';

export class Thread {
  readonly gaps = new GapTally();
  readonly #usage = new UsageLedger();
  readonly #namedId: string | null;
  #steps = new Steps();
  #meta: Fields | undefined;
  /** Whose rows these are. A fork or subagent is unsure until a turn's id tells. */
  #history: 'own' | 'copied' | 'unsure' = 'own';
  #startedAt: number | null = null;
  #unknownEvents = 0;

  constructor(namedId: string | null) {
    this.#namedId = namedId;
  }

  add({ kind, timestamp, payload }: Row, line: Line): void {
    if (PASSED_OVER.has(kind) || (kind === 'message' && payload.role !== 'user')) return;
    const at = timeIn(timestamp);
    if (Number.isNaN(at)) {
      this.gaps.add('unreadable-line', line.number);
      return;
    }
    this.#startedAt ??= at;
    this.#route(kind, payload, { at, line: line.number }, line.byteLength);
  }

  summary(): Summary {
    if (this.#history === 'copied') this.#forget();
    return {
      startedAt: this.#startedAt,
      steps: this.#steps.log.finish(),
      requests: this.#usage.requests,
      runs: [],
      gaps: this.gaps.list(),
      unknownEvents: this.#unknownEvents,
    };
  }

  #route(kind: string, payload: Fields, place: Place, bytes: number): void {
    switch (kind) {
      case 'token_count':
        this.#usage.addCount(fieldsOf(payload.info), place.at);
        break;
      case 'token_usage_record':
        this.#usage.addRecord(payload, place.at);
        break;
      case 'session_meta':
        // A second one is the parent's copy.
        if (this.#meta !== undefined) break;
        this.#meta = ownMeta(payload, place.line, this.#namedId);
        if (mayCopyHistory(this.#meta)) this.#history = 'unsure';
        break;
      case 'task_started':
      case 'turn_started':
        this.#startTurn(payload.turn_id);
        break;
      case 'turn_context':
        this.#usage.useModel(payload.model);
        this.#steps.usePolicy(payload, place);
        break;
      case 'user_message':
      case 'UserMessage':
        if (!isSubagent(fieldsOf(this.#meta))) this.#steps.log.note('prompt', place);
        break;
      default:
        if (!this.#steps.add(kind, payload, place, bytes)) this.#unknownEvents += 1;
    }
  }

  #startTurn(turnId: unknown): void {
    const isCopied = this.#history === 'own' ? null : isTurnCopied(turnId, this.#meta?.id);
    if (isCopied !== null) {
      this.#history = isCopied ? 'copied' : 'own';
      this.#forget();
    }
    this.#usage.startTurn();
  }

  #forget(): void {
    this.#steps = new Steps();
    this.#usage.requests.length = 0;
    this.#unknownEvents = 0;
  }
}
