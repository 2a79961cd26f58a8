/** What happened in a session, in order. Copilot writes an opening and a closing event; a step is the pair. */
import { allow, BoundedMap } from '@dsh-tack/evidence';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import type { LifecycleStep, Outcome, Place, Step } from '../../transcripts/summary.ts';
import { toolStepOf, UNFINISHED, type Ending, type RawCall } from '../../transcripts/tool-step.ts';
import type { CopilotEvent } from './events.ts';
import { endingOf, isSettledBy, startCall } from './tool-calls.ts';

export const STEP_EVENTS = [
  'user.message',
  'tool.execution_start',
  'tool.execution_complete',
  'permission.requested',
  'program.permission_requested',
  'permission.completed',
  'subagent.started',
  'subagent.completed',
  'subagent.failed',
  'skill.invoked',
  'skill.invoked_ref',
  'hook.end',
  'session.compaction_complete',
  'session.plan_changed',
] as const;

const MAX_OPEN_STEPS = 10_000;

interface OpenCall {
  readonly call: RawCall;
  readonly isDelegated: boolean;
  /** The place that is kept for its step. */
  readonly index: number;
}

export class Steps {
  readonly #all: (Step | undefined)[] = [];
  // Each finds a place in `#all` by an id. Some providers use a call's id again, so it is forgotten on closing.
  readonly #calls = new Map<unknown, OpenCall>();
  readonly #permissions = new BoundedMap<unknown, number>(MAX_OPEN_STEPS);
  readonly #subagents = new BoundedMap<unknown, number>(MAX_OPEN_STEPS);

  isSettledBy(data: Fields): boolean {
    const open = this.#calls.get(data.toolCallId);
    return open !== undefined && isSettledBy(open.call, data);
  }

  finish(): Step[] {
    for (const id of this.#calls.keys()) this.#endCall(id, UNFINISHED);
    return this.#all.filter((step) => step !== undefined);
  }

  add({ type, data, agentId }: CopilotEvent, place: Place, bytes: number): void {
    const isDelegated = Boolean(agentId);
    const note = (kind: LifecycleStep['kind'], name: unknown, outcome: Outcome): number =>
      this.#all.push(
        marked({ kind, at: place.at, line: place.line, name: allow.name(name), outcome }, isDelegated),
      ) - 1;

    switch (type as (typeof STEP_EVENTS)[number]) {
      case 'user.message':
        if (!isDelegated && isFromPerson(data)) note('prompt', null, 'ok');
        break;
      case 'tool.execution_start':
        this.#endCall(data.toolCallId, UNFINISHED);
        if (this.#calls.size === MAX_OPEN_STEPS) this.#endCall(this.#calls.keys().next().value, UNFINISHED);
        this.#calls.set(data.toolCallId, {
          call: startCall(data, place),
          isDelegated,
          index: this.#all.push(undefined) - 1,
        });
        break;
      case 'tool.execution_complete': {
        const open = this.#calls.get(data.toolCallId);
        if (open) this.#endCall(data.toolCallId, endingOf(open.call, data, bytes));
        break;
      }
      case 'permission.requested':
      case 'program.permission_requested':
        this.#permissions.set(
          data.requestId,
          note('permission', fieldsOf(data.permissionRequest).kind, 'unknown'),
        );
        break;
      case 'permission.completed': {
        const outcome = decisionOf(fieldsOf(data.result).kind);
        this.#close(this.#permissions, data.requestId, outcome);
        if (outcome === 'denied') this.#endCall(data.toolCallId, { ...UNFINISHED, outcome });
        break;
      }
      case 'subagent.started':
        this.#subagents.set(data.toolCallId, note('subagent', data.agentName, 'unknown'));
        break;
      case 'subagent.completed':
      case 'subagent.failed':
        this.#close(this.#subagents, data.toolCallId, outcomeOf(type === 'subagent.completed'));
        break;
      case 'skill.invoked':
      case 'skill.invoked_ref':
        note('skill', data.name, 'ok');
        break;
      case 'hook.end':
        note('hook', data.hookType, outcomeOf(data.success));
        break;
      case 'session.compaction_complete':
        note('compaction', data.trigger, outcomeOf(data.success));
        break;
      case 'session.plan_changed':
        note('plan', data.operation, 'ok');
        break;
    }
  }

  #endCall(id: unknown, ending: Ending): void {
    const open = this.#calls.get(id);
    if (open === undefined) return;
    this.#all[open.index] = marked(toolStepOf(open.call, ending), open.isDelegated);
    this.#calls.delete(id);
  }

  #close(open: Map<unknown, number>, id: unknown, outcome: Outcome): void {
    const index = open.get(id) ?? -1;
    const step = this.#all[index];
    if (step !== undefined) this.#all[index] = { ...step, outcome };
    open.delete(id);
  }
}

/** A subagent writes into its parent's file, so it has no transcript to name. */
function marked(step: Step, isDelegated: boolean): Step {
  return isDelegated ? { ...step, subagent: '' } : step;
}

/** Skills, other agents and autopilot also write in the user's name. */
function isFromPerson({ source, isAutopilotContinuation }: Fields): boolean {
  return (!source || source === 'user') && isAutopilotContinuation !== true;
}

function outcomeOf(success: unknown): Outcome {
  if (typeof success !== 'boolean') return 'unknown';
  return success ? 'ok' : 'failed';
}

function decisionOf(kind: unknown): Outcome {
  if (typeof kind !== 'string') return 'unknown';
  if (kind.startsWith('approved')) return 'ok';
  return kind.startsWith('denied') ? 'denied' : 'unknown';
}
