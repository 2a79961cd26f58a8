/** Folds the rows of one Claude Code or Qoder transcript, in order, into its steps and usage. */
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import type { Line } from '../../transcripts/lines.ts';
import type { Place } from '../../transcripts/summary.ts';
import { hookRunsIn } from './hooks.ts';
import { idOf, isSubagentFile } from './identity.ts';
import { keyOf } from './key.ts';
import { itemsOf, timeOf, type RowSession, type Use } from './read-rows.ts';
import { costStateOf, withCost, type CostState } from './recorded-cost.ts';
import { PASSED_OVER } from './row-types.ts';
import { StepLog } from './step-log.ts';
import { callOf, type Tools } from './tools.ts';
import { Responses } from './usage.ts';
import { endingOf, isPrompt, openingTextOf, skillIn, wasApprovedByPerson } from './user-rows.ts';

export class Session implements RowSession {
  readonly #tools: Tools;
  readonly #id: string | null;
  readonly #isSubagent: boolean;
  readonly #steps = new StepLog();
  readonly #responses = new Responses();
  readonly #costs: CostState[] = [];
  /** A resume or a compaction can write earlier rows again. */
  readonly #seen = new Set<number>();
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
      case 'assistant':
        return this.#addResponse(row, line);
      case 'user':
        return this.#addResults(row, line) ? 'taken' : this.#addText(row, line);
      case 'attachment':
      case 'system':
        return this.#addNotice(row, line);
      case 'cost-state': {
        const state = costStateOf(row, this.#responses.all.length);
        if (state) this.#costs.push(state);
        return 'taken';
      }
      default:
        return PASSED_OVER.has(row.type) ? 'taken' : 'unknown';
    }
  }

  finish(): ReturnType<RowSession['finish']> {
    const startedAt = this.#firstOwnTime ?? this.#firstTime;
    const requests = withCost(this.#responses.all, this.#costs, startedAt ?? 0);
    return { startedAt, steps: this.#steps.finish(), requests };
  }

  /** A fork must start after its parent, though the rows that it copied keep their times. */
  #noteStart(row: Fields): void {
    const at = timeOf(row);
    if (Number.isNaN(at)) return;
    this.#firstTime ??= at;
    if (this.#isSubagent || (!row.forkedFrom && (row.sessionId ?? this.#id) === this.#id))
      this.#firstOwnTime = at;
  }

  #addResponse(row: Fields, line: Line): Use {
    const place = this.#placeOf(row, line);
    if (place === null) return 'unreadable-line';
    this.#responses.add(row, place.at);
    const uses = itemsOf(fieldsOf(row.message).content).filter(
      (block) => fieldsOf(block).type === 'tool_use',
    );
    const key = uses.length > 0 ? this.#claim(row) : null;
    if (key === null) return 'taken';
    for (const use of uses) {
      const { id, name, input } = fieldsOf(use);
      this.#steps.start(id, callOf(this.#tools, name, input, place), key);
    }
    return 'taken';
  }

  /** Says whether the row had any. */
  #addResults(row: Fields, line: Line): boolean {
    const results = itemsOf(fieldsOf(row.message).content).filter(
      (block) => fieldsOf(block).type === 'tool_result',
    );
    for (const block of results) {
      const result = fieldsOf(block);
      const id = result.tool_use_id;
      const call = this.#steps.openCall(id);
      if (call === undefined) continue;
      if (wasApprovedByPerson(row)) this.#steps.answer(id, 'ok');
      this.#steps.end(id, endingOf(call, result, row, Math.ceil(line.byteLength / results.length)));
    }
    return results.length > 0;
  }

  #addText(row: Fields, line: Line): Use {
    const place = this.#placeOf(row, line);
    if (place === null) return 'unreadable-line';
    const key = this.#claim(row);
    if (key === null || this.#isSubagent) return 'taken';
    const text = openingTextOf(fieldsOf(row.message).content);
    if (place.subagent !== undefined) {
      if (row.parentUuid === null) this.#steps.note('subagent', null, 'unknown', place, key);
    } else if (isPrompt(row, text)) {
      this.#steps.note('prompt', null, 'ok', place, key);
      if (row.permissionMode === 'bypassPermissions') this.#steps.note('unguarded', null, 'ok', place, key);
      const skill = skillIn(text);
      if (skill) this.#steps.note('skill', skill, 'ok', place, key);
    }
    return 'taken';
  }

  #addNotice(row: Fields, line: Line): Use {
    const hooks = hookRunsIn(row);
    const isCompaction = row.subtype === 'compact_boundary';
    if (hooks.length === 0 && !isCompaction) return 'taken';
    const place = this.#placeOf(row, line);
    if (place === null) return 'unreadable-line';
    const key = this.#claim(row);
    if (key === null) return 'taken';
    if (isCompaction) this.#steps.note('compaction', fieldsOf(row.compactMetadata).trigger, 'ok', place, key);
    for (const { event, outcome } of hooks) this.#steps.note('hook', event, outcome, place, key);
    return 'taken';
  }

  /** Early versions wrote a subagent's rows into its parent's file. */
  #placeOf(row: Fields, { number: line }: Line): Place | null {
    const at = timeOf(row);
    if (Number.isNaN(at)) return null;
    return row.isSidechain === true && !this.#isSubagent ? { at, line, subagent: '' } : { at, line };
  }

  /** The row's key if it has an id, or `null` if the file has had this row before. */
  #claim({ uuid }: Fields): number | undefined | null {
    const key = keyOf(uuid);
    if (key === undefined) return undefined;
    if (this.#seen.has(key)) return null;
    this.#seen.add(key);
    return key;
  }
}
