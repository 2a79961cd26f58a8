/** What happened in a thread, in order. */
import { BoundedMap } from '@dsh-tack/evidence';
import { fieldsOf, openingTextOf, type Fields } from '../../transcripts/fields.ts';
import { StepLog, type OpenCall } from '../../transcripts/step-log.ts';
import type { Place } from '../../transcripts/summary.ts';
import { callIn, scriptedCallIn, skillsReadBy } from './calls.ts';
import { endingOfOutput, endingOfVerdict, processIn } from './endings.ts';
import { CALLS, OUTPUTS, VERDICTS } from './row-kinds.ts';

const MAX_RUNNING_PROCESSES = 256;
/** What Codex adds to the conversation when a prompt names a skill. */
const NAMED_SKILL = /^<skill>\s*<name>([^<]+)<\/name>/;

export class Steps {
  readonly log = new StepLog();
  /** The call that started each process which outlived it. */
  readonly #running = new BoundedMap<number, unknown>(MAX_RUNNING_PROCESSES);
  #isUnguarded = false;

  /** Says whether the kind is known. */
  add(kind: string, payload: Fields, place: Place, bytes: number): boolean {
    if (CALLS.has(kind)) this.#start(kind, payload, place);
    else if (OUTPUTS.has(kind)) this.#addOutput(payload, place, bytes);
    else if (VERDICTS.has(kind)) this.#addVerdict(kind, payload, place);
    else if (kind === 'compacted') this.log.note('compaction', place);
    else if (kind === 'Plan') this.log.note('plan', place, 'propose');
    else if (kind === 'message') {
      const skill = NAMED_SKILL.exec(openingTextOf(payload.content));
      if (skill) this.log.note('skill', place, skill[1]);
    } else return false;
    return true;
  }

  /** Without approvals but in a sandbox, a command that needs more just fails. */
  usePolicy(context: Fields, place: Place): void {
    const { type, mode } = fieldsOf(context.sandbox_policy ?? context.permission_profile);
    const isUnguarded =
      context.approval_policy === 'never' && ((type ?? mode) === 'danger-full-access' || type === 'disabled');
    if (isUnguarded && !this.#isUnguarded) this.log.note('unguarded', place);
    this.#isUnguarded = isUnguarded;
  }

  #start(kind: string, payload: Fields, place: Place): void {
    const id = payload.call_id ?? payload.id;
    this.log.start(id, callIn(kind, payload, place));
    // The provider runs these itself, and no output follows.
    if (kind === 'web_search_call' || kind === 'image_generation_call')
      this.log.end(id, endingOfVerdict(payload, 'other'));
  }

  #addVerdict(kind: string, payload: Fields, place: Place): void {
    const id = payload.call_id ?? payload.id;
    const scripted = this.log.open(id) ? undefined : scriptedCallIn(kind, payload, place);
    if (scripted) this.log.start(id, scripted);
    const open = this.log.open(id);
    if (open === undefined) return;
    open.ending = { ...endingOfVerdict(payload, open.call.action), outputBytes: open.ending.outputBytes };
    if (scripted) this.#end(id, place);
  }

  #addOutput({ call_id: id, output }: Fields, place: Place, outputBytes: number): void {
    const open = this.log.open(id);
    if (open === undefined) return;
    const opening = openingTextOf(output);
    open.ending = endingOfOutput(opening, open.call.action, open.ending, outputBytes);
    const process = open.ending.outcome === 'unknown' ? processIn(opening) : null;
    if (open.call.name === 'write_stdin') this.#endPoll(id, open, process !== null, place);
    else if (process === null) this.#end(id, place);
    else this.#running.set(process, id);
  }

  /** A poll that learns of an exit has not failed. The command that it asked about has. */
  #endPoll(id: unknown, { call, ending }: OpenCall, isRunning: boolean, place: Place): void {
    const starterId = this.#running.get(Number(fieldsOf(call.input).session_id));
    const starter = starterId === undefined ? undefined : this.log.open(starterId);
    const isHandedOver = starter !== undefined && ending.exitCode !== null;
    if (isHandedOver) {
      starter.ending = { ...ending, outputBytes: starter.ending.outputBytes };
      this.#end(starterId, place);
    }
    this.log.end(id, isHandedOver || isRunning ? { ...ending, outcome: 'ok', exitCode: null } : ending);
  }

  #end(id: unknown, place: Place): void {
    const open = this.log.open(id);
    if (open?.ending.outcome === 'ok') {
      if (open.call.name === 'update_plan') this.log.note('plan', place, 'update');
      for (const skill of skillsReadBy(open.call)) this.log.note('skill', place, skill);
    }
    this.log.end(id);
  }
}
