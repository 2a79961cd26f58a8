/** Folds the rows of one Claude Code or Qoder transcript, in order, into its steps and usage. */
import { fieldsOf, itemsOf, openingTextOf, timeIn, type Fields } from '../../transcripts/fields.ts';
import type { Line } from '../../transcripts/lines.ts';
import { StepLog } from '../../transcripts/step-log.ts';
import type { Place } from '../../transcripts/summary.ts';
import { noteEnding, notePermission } from './call-steps.ts';
import { hookRunsIn } from './hooks.ts';
import { idOf, isSubagentFile } from './identity.ts';
import type { RowSession, Use } from './read-rows.ts';
import { RecordedCost } from './recorded-cost.ts';
import { RowKeys } from './row-keys.ts';
import { PASSED_OVER } from './row-types.ts';
import { callOf, type Tools } from './tools.ts';
import { Responses } from './usage.ts';
import { endingOf, isPrompt, skillIn, wasApprovedByPerson } from './user-rows.ts';

export class Session implements RowSession {
  readonly #tools: Tools;
  readonly #id: string | null;
  readonly #isSubagent: boolean;
  readonly #steps = new StepLog();
  readonly #keys = new RowKeys();
  readonly #responses = new Responses();
  readonly #cost = new RecordedCost();
  #firstTime: number | null = null;
  #firstOwnTime: number | null = null;

  constructor(path: string, tools: Tools) {
    this.#tools = tools;
    this.#id = idOf(path);
    this.#isSubagent = isSubagentFile(path);
  }

  /** Until then any row may tell when the session began, so none can be skimmed. */
  get hasStarted(): boolean {
    return this.#firstOwnTime !== null;
  }

  add(row: Fields, line: Line): Use {
    if (!this.hasStarted) this.#noteStart(row);
    switch (row.type) {
      case 'cost-state':
        this.#cost.apply(row, this.#responses.all, this.#firstOwnTime ?? 0);
        return 'taken';
      case 'user': {
        const results = blocksOf(row, 'tool_result');
        for (const result of results)
          this.#addResult(result, row, Math.ceil(line.byteLength / results.length));
        return results.length > 0 ? 'taken' : this.#addTimed(row, line.number);
      }
      case 'assistant':
        return this.#addTimed(row, line.number);
      case 'attachment':
      case 'system':
        return isCompaction(row) || hookRunsIn(row).length > 0 ? this.#addTimed(row, line.number) : 'taken';
      default:
        return PASSED_OVER.has(row.type) ? 'taken' : 'unknown';
    }
  }

  finish(): ReturnType<RowSession['finish']> {
    return {
      startedAt: this.#firstOwnTime ?? this.#firstTime,
      steps: this.#keys.stamp(this.#steps.finish()),
      requests: this.#responses.all,
    };
  }

  /** A fork must start after its parent, though the rows that it copied keep their times. */
  #noteStart(row: Fields): void {
    const at = timeIn(row.timestamp);
    if (Number.isNaN(at)) return;
    this.#firstTime ??= at;
    const isOwn = !row.forkedFrom && (row.sessionId ?? this.#id) === this.#id;
    if (isOwn || this.#isSubagent) this.#firstOwnTime = at;
  }

  #addTimed(row: Fields, line: number): Use {
    const at = timeIn(row.timestamp);
    if (Number.isNaN(at)) return 'unreadable-line';
    // Early versions wrote a subagent's rows into its parent's file.
    const place = row.isSidechain === true && !this.#isSubagent ? { at, line, subagent: '' } : { at, line };
    if (row.type === 'assistant') this.#addResponse(row, place);
    else if (this.#keys.admit(row.uuid, line)) {
      if (row.type === 'user') this.#addText(row, place);
      else this.#addNotice(row, place);
    }
    return 'taken';
  }

  #addResponse(row: Fields, place: Place): void {
    this.#responses.add(row, place.at);
    const uses = blocksOf(row, 'tool_use');
    if (uses.length === 0 || !this.#keys.admit(row.uuid, place.line)) return;
    for (const { id, name, input } of uses) this.#steps.start(id, callOf(this.#tools, name, input, place));
  }

  #addResult(result: Fields, row: Fields, bytes: number): void {
    const call = this.#steps.open(result.tool_use_id)?.call;
    if (call === undefined) return;
    const ending = endingOf(call, result, row, bytes);
    if (wasApprovedByPerson(row)) notePermission(this.#steps, call, 'ok');
    noteEnding(this.#steps, this.#tools, call, ending);
    this.#steps.end(result.tool_use_id, ending);
  }

  #addText(row: Fields, place: Place): void {
    if (place.subagent !== undefined && row.parentUuid === null)
      this.#steps.note('subagent', place, null, 'unknown');
    const text = openingTextOf(fieldsOf(row.message).content);
    if (!isPrompt(row, text)) return;
    this.#steps.note('prompt', place);
    if (row.permissionMode === 'bypassPermissions') this.#steps.note('unguarded', place);
    const skill = skillIn(text);
    if (skill) this.#steps.note('skill', place, skill);
  }

  #addNotice(row: Fields, place: Place): void {
    if (isCompaction(row)) this.#steps.note('compaction', place, fieldsOf(row.compactMetadata).trigger);
    for (const { event, outcome } of hookRunsIn(row)) this.#steps.note('hook', place, event, outcome);
  }
}

function blocksOf({ message }: Fields, type: string): Fields[] {
  return itemsOf(fieldsOf(message).content).filter((block): block is Fields => fieldsOf(block).type === type);
}

function isCompaction({ subtype }: Fields): boolean {
  return subtype === 'compact_boundary';
}
