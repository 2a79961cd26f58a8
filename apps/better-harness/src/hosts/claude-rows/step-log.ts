/** The steps of one transcript. A call holds its place until its result arrives, and its text no longer. */
import { allow } from '@dsh-tack/evidence';
import { fieldsOf } from '../../transcripts/fields.ts';
import type { LifecycleStep, Outcome, Place, Step } from '../../transcripts/summary.ts';
import { toolStepOf, UNFINISHED, type Ending } from '../../transcripts/tool-step.ts';
import type { Call } from './tools.ts';

const MAX_OPEN_CALLS = 10_000;

interface OpenCall {
  readonly call: Call;
  readonly key: number | undefined;
  /** Its place in the log, to be filled. */
  readonly steps: Step[];
  answer: Outcome | undefined;
}

export class StepLog {
  readonly #places: Step[][] = [];
  readonly #open = new Map<unknown, OpenCall>();

  note(kind: LifecycleStep['kind'], name: unknown, outcome: Outcome, place: Place, key?: number): void {
    this.#places.push([keyed(lifecycleStep(kind, name, outcome, place), key)]);
  }

  start(id: unknown, call: Call, key?: number): void {
    // Some providers use a call's id again.
    this.end(id, UNFINISHED);
    if (this.#open.size === MAX_OPEN_CALLS) this.end(this.#open.keys().next().value, UNFINISHED);
    const steps: Step[] = [];
    this.#places.push(steps);
    this.#open.set(id, { call, key, steps, answer: undefined });
  }

  openCall(id: unknown): Call | undefined {
    return this.#open.get(id)?.call;
  }

  /** A person was asked whether the call may run. */
  answer(id: unknown, answer: 'ok' | 'denied'): void {
    const open = this.#open.get(id);
    if (open) open.answer = answer;
  }

  end(id: unknown, ending: Ending): void {
    const open = this.#open.get(id);
    if (open === undefined) return;
    this.#open.delete(id);
    const { call, key, steps } = open;
    const answer = ending.outcome === 'denied' ? 'denied' : open.answer;
    const tool = toolStepOf(call, answer === 'denied' ? { ...ending, outcome: answer } : ending);
    const add = (kind: LifecycleStep['kind'], name: unknown, outcome: Outcome): number =>
      steps.push(keyed(lifecycleStep(kind, name, outcome, call), key));

    steps.push(keyed(tool, key));
    if (answer) add('permission', tool.command ?? tool.action, answer);
    if (call.isPlan) add('plan', tool.name, tool.outcome);
    if (call.action === 'skill' && tool.outcome === 'ok') {
      const { skill, command } = fieldsOf(call.input);
      add('skill', skill ?? command, 'ok');
    }
  }

  finish(): Step[] {
    for (const id of this.#open.keys()) this.end(id, UNFINISHED);
    const all: Step[] = [];
    for (const steps of this.#places) for (const step of steps) all.push(step);
    return all;
  }
}

function lifecycleStep(kind: LifecycleStep['kind'], name: unknown, outcome: Outcome, place: Place): Step {
  const step = { kind, at: place.at, line: place.line, name: allow.name(name), outcome };
  return place.subagent === undefined ? step : { ...step, subagent: place.subagent };
}

function keyed(step: Step & { key?: number }, key: number | undefined): Step {
  if (key !== undefined) step.key = key;
  return step;
}
