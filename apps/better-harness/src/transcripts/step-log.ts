/** The steps of one transcript, in order. A call takes its place when it starts, and is reduced when it ends. */
import { allow } from '@dsh-tack/evidence';
import type { LifecycleStep, Outcome, Place, Step } from './summary.ts';
import { toolStepOf, UNFINISHED, type Ending, type RawCall } from './tool-step.ts';

/** An open call holds its arguments, so past this many the oldest is ended as it stands. */
const MAX_OPEN_CALLS = 256;

export interface OpenCall {
  readonly call: RawCall;
  /** What is known so far, which stands if the call's result never comes. */
  ending: Ending;
}

export class StepLog {
  readonly #steps: (Step | undefined)[] = [];
  readonly #open = new Map<unknown, OpenCall & { readonly index: number }>();

  note(
    kind: LifecycleStep['kind'],
    { at, line, subagent }: Place,
    name?: unknown,
    outcome: Outcome = 'ok',
  ): number {
    const step = { kind, at, line, name: allow.name(name), outcome };
    return this.#steps.push(subagent === undefined ? step : { ...step, subagent }) - 1;
  }

  /** Changes the step that `note` returned this index for. */
  amend(index: number, change: Partial<Pick<LifecycleStep, 'name' | 'outcome'>>): void {
    const step = this.#steps[index];
    if (step !== undefined) this.#steps[index] = { ...step, ...change };
  }

  start(id: unknown, call: RawCall): void {
    // Some providers use an id again.
    this.end(id);
    if (this.#open.size === MAX_OPEN_CALLS) this.end(this.#open.keys().next().value);
    this.#open.set(id, { call, ending: UNFINISHED, index: this.#steps.push(undefined) - 1 });
  }

  open(id: unknown): OpenCall | undefined {
    return this.#open.get(id);
  }

  /** Only the first ending of a call counts. */
  end(id: unknown, ending?: Ending): void {
    const open = this.#open.get(id);
    if (open === undefined) return;
    this.#open.delete(id);
    this.#steps[open.index] = toolStepOf(open.call, ending ?? open.ending);
  }

  finish(): Step[] {
    for (const id of this.#open.keys()) this.end(id);
    return this.#steps as Step[];
  }
}
