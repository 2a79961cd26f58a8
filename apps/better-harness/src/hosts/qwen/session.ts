/** Folds the rows of one Qwen Code transcript, in order, into its steps and usage. */
import { fieldsOf, itemsOf, timeIn, type Fields } from '../../transcripts/fields.ts';
import type { Line } from '../../transcripts/lines.ts';
import { StepLog } from '../../transcripts/step-log.ts';
import type { Outcome, Place, Usage } from '../../transcripts/summary.ts';
import { UNFINISHED, type Ending } from '../../transcripts/tool-step.ts';
import { noteEnding, notePermission } from '../claude-rows/call-steps.ts';
import type { RowSession, Use } from '../claude-rows/read-rows.ts';
import { callOf } from '../claude-rows/tools.ts';
import { endingOf, QWEN_TOOLS } from './tool-calls.ts';
import { usageIn } from './usage.ts';

const ROW_TYPES = new Set<unknown>(['user', 'assistant', 'tool_result', 'system']);

const HOOK_OUTCOMES = new Map<unknown, Outcome>([
  ['success', 'ok'],
  ['blocked', 'denied'],
  ['error', 'failed'],
  ['timeout', 'failed'],
]);

export class Session implements RowSession {
  readonly #steps = new StepLog();
  readonly #requests: Usage[] = [];
  #startedAt: number | null = null;
  /** Dates a fork that has no row of its own yet. */
  #lastCopiedAt: number | null = null;
  #approvalMode: unknown;
  /** The last response's calls. One that has no id stands for its own. */
  #calls: readonly Fields[] = [];

  add(row: Fields, line: Line): Use {
    if (!ROW_TYPES.has(row.type)) return 'unknown';
    const place = { at: timeIn(row.timestamp), line: line.number };
    if (Number.isNaN(place.at)) return 'unreadable-line';
    // A fork marks each row that it copied.
    if (row.forkedFrom) {
      this.#lastCopiedAt = place.at;
      return 'taken';
    }
    this.#startedAt ??= place.at;

    if (row.type === 'user') this.#addPrompt(row, place);
    else if (row.type === 'assistant') this.#addResponse(row, place);
    else if (row.type === 'tool_result') this.#addResults(row, line);
    else this.#addNotice(row.subtype, fieldsOf(row.systemPayload), place);
    return 'taken';
  }

  finish(): ReturnType<RowSession['finish']> {
    return {
      startedAt: this.#startedAt ?? this.#lastCopiedAt,
      steps: this.#steps.finish(),
      requests: this.#requests,
    };
  }

  #addPrompt(
    { subtype, isSidechain, provenance = 'real_user', executionContext }: Fields,
    place: Place,
  ): void {
    if (subtype || isSidechain || provenance !== 'real_user') return;
    this.#steps.note('prompt', place);
    if ((fieldsOf(executionContext).approvalMode ?? this.#approvalMode) === 'yolo')
      this.#steps.note('unguarded', place);
  }

  #addResponse(row: Fields, place: Place): void {
    const usage = usageIn(row, place.at);
    if (usage) this.#requests.push(usage);
    this.#calls = partsOf(row, 'functionCall');
    for (const call of this.#calls)
      this.#steps.start(call.id ?? call, callOf(QWEN_TOOLS, call.name, call.args, place));
  }

  #addResults(row: Fields, { byteLength }: Line): void {
    const responses = partsOf(row, 'functionResponse');
    for (const { id, name, response } of responses) {
      // Where a provider gives a call no id, Qwen makes one up for the result alone.
      const callId = this.#steps.open(id)
        ? id
        : this.#calls.find((each) => each.name === name && this.#steps.open(each));
      const call = this.#steps.open(callId)?.call;
      const bytes = Math.ceil(byteLength / responses.length);
      if (call) this.#end(callId, endingOf(call, fieldsOf(response), fieldsOf(row.toolCallResult), bytes));
    }
  }

  #end(id: unknown, ending: Ending): void {
    const call = this.#steps.open(id)?.call;
    if (call) noteEnding(this.#steps, QWEN_TOOLS, call, ending);
    this.#steps.end(id, ending);
  }

  #addNotice(subtype: unknown, payload: Fields, place: Place): void {
    if (subtype === 'chat_compression') this.#steps.note('compaction', place);
    if (subtype === 'session_approval_mode') this.#approvalMode = payload.mode;
    // Telemetry repeats every call and response. Only a person's decisions and the hooks are nowhere else.
    const event = fieldsOf(payload.uiEvent);
    if (event.decision === 'reject') this.#end(event.call_id, { ...UNFINISHED, outcome: 'denied' });
    const approved = event.decision === 'accept' || event.decision === 'modify';
    const call = approved ? this.#steps.open(event.call_id)?.call : undefined;
    if (call) notePermission(this.#steps, call, 'ok');
    if (event['event.name'] === 'hook_lifecycle' && event.phase === 'ended')
      this.#steps.note('hook', place, event.eventName, HOOK_OUTCOMES.get(event.outcome) ?? 'unknown');
  }
}

function partsOf({ message }: Fields, kind: string): Fields[] {
  return itemsOf(fieldsOf(message).parts)
    .map((part) => fieldsOf(part)[kind])
    .filter(Boolean)
    .map(fieldsOf);
}
