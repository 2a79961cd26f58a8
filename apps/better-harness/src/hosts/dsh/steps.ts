/** What happened in a DSH session, in order. */
import { BoundedMap } from '@dsh-tack/evidence';
import { commandClassOf } from '../../transcripts/commands.ts';
import { fieldsOf, parseFields, type Fields } from '../../transcripts/fields.ts';
import { StepLog } from '../../transcripts/step-log.ts';
import type { Outcome, Place } from '../../transcripts/summary.ts';
import { callOf, endingOf } from './tool-calls.ts';

const MAX_OPEN_QUESTIONS = 1000;
/** With nobody there to ask, DSH refuses. */
const DECISIONS = new Map<unknown, Outcome>([
  ['allowed-once', 'ok'],
  ['rejected', 'denied'],
  ['unavailable', 'denied'],
]);
/** A hook that exits with this means to block, which is not a fault. */
const BLOCKING_EXIT = 2;

export class Steps {
  readonly log = new StepLog();
  readonly #questions = new BoundedMap<unknown, { index: number; callId: unknown }>(MAX_OPEN_QUESTIONS);
  /** A session compacts once at a time. */
  #compaction = -1;
  #guard: 'on' | 'off' | 'noted-off' = 'on';

  /** With full access there is nothing to approve. The policy `never` alone refuses what it would have asked. */
  useSandbox(mode: unknown): void {
    if (mode !== 'danger-full-access') this.#guard = 'on';
    else if (this.#guard === 'on') this.#guard = 'off';
  }

  /** Says whether the type is known. */
  add(type: string, data: Fields, place: Place, bytes: number): boolean {
    switch (type) {
      case 'turn/start':
        this.#noteGuard(place);
        break;
      case 'tool/call':
      case 'tool/code-dispatch-start': {
        const input = typeof data.arguments === 'string' ? parseFields(data.arguments) : data.arguments;
        this.#noteGuard(place);
        this.log.start(data.subCallId ?? data.callId, callOf(data.name, input, place));
        break;
      }
      case 'tool/result': {
        const result = fieldsOf(fieldsOf(fieldsOf(data.message).content)[0]);
        this.#end(result.toolCallId, result, fieldsOf(data.error).code, place, bytes);
        break;
      }
      case 'tool/code-dispatch':
        // The model sees only what its script makes of the result.
        this.#end(data.subCallId, data, undefined, place, null);
        break;
      case 'approval/asked':
        this.#ask(data, place);
        break;
      case 'approval/decided':
        this.#decide(data);
        break;
      case 'hook/result':
        this.log.note('hook', place, data.point, outcomeOfHook(data.exitCode));
        break;
      case 'compaction/start':
        this.#compaction = this.log.note(
          'compaction',
          place,
          data.sourceCommandId ? 'manual' : 'auto',
          'unknown',
        );
        break;
      case 'compaction/end':
        this.log.amend(this.#compaction, { outcome: data.error === undefined ? 'ok' : 'failed' });
        this.#compaction = -1;
        break;
      case 'plan/mode':
        if (data.active === true) this.log.note('plan', place, 'enter');
        break;
      case 'todo/write':
        this.log.note('plan', place, 'update');
        break;
      default:
        return false;
    }
    return true;
  }

  #noteGuard(place: Place): void {
    if (this.#guard !== 'off') return;
    this.#guard = 'noted-off';
    this.log.note('unguarded', place);
  }

  #end(id: unknown, result: Fields, errorCode: unknown, place: Place, outputBytes: number | null): void {
    const open = this.log.open(id);
    if (open === undefined) return;
    const { call } = open;
    const ending = open.ending.outcome === 'denied' ? open.ending : endingOf(call, result, errorCode);
    this.log.end(id, { ...ending, outputBytes });
    if (call.action === 'skill' && ending.outcome === 'ok')
      this.log.note('skill', place, fieldsOf(call.input).name);
  }

  #ask({ id, callId, toolName }: Fields, place: Place): void {
    const command = this.log.open(callId)?.call.command;
    const index = this.log.note('permission', place, toolName, 'unknown');
    const commandClass = command === undefined ? null : commandClassOf(command);
    if (commandClass !== null) this.log.amend(index, { name: commandClass });
    this.#questions.set(id, { index, callId });
  }

  #decide({ id, outcome: decision }: Fields): void {
    const question = this.#questions.get(id);
    if (question === undefined) return;
    this.#questions.delete(id);
    const outcome = DECISIONS.get(decision) ?? 'unknown';
    this.log.amend(question.index, { outcome });
    const open = this.log.open(question.callId);
    if (open && outcome === 'denied') open.ending = { ...open.ending, outcome };
  }
}

/** A hook that could not start, or was killed, has no exit code. */
function outcomeOfHook(exitCode: unknown): Outcome {
  if (exitCode === BLOCKING_EXIT) return 'denied';
  return exitCode === 0 ? 'ok' : 'failed';
}
