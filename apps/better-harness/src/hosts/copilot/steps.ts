/** What happened in a session, in order. Copilot writes an opening and a closing event; a step is the pair. */
import { allow, BoundedMap } from '@dsh-tack/evidence';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import type { LifecycleStep, Outcome, Place, Step } from '../../transcripts/summary.ts';
import type { CopilotEvent } from './events.ts';
import { endCall, isSettledBy, startCall } from './tool-calls.ts';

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

export class Steps {
  readonly all: Step[] = [];
  // Each maps an id to a place in `all`. Some providers use a call's id again, so it is forgotten on closing.
  readonly #calls = new BoundedMap<unknown, number>(MAX_OPEN_STEPS);
  readonly #permissions = new BoundedMap<unknown, number>(MAX_OPEN_STEPS);
  readonly #subagents = new BoundedMap<unknown, number>(MAX_OPEN_STEPS);

  isSettledBy(data: Fields): boolean {
    const call = this.all[this.#calls.get(data.toolCallId) ?? -1];
    return call?.kind === 'tool' && isSettledBy(call, data);
  }

  add({ type, data, agentId }: CopilotEvent, place: Place): void {
    const note = (kind: LifecycleStep['kind'], name: unknown, outcome: Outcome): number =>
      this.all.push({ kind, at: place.at, line: place.line, name: allow.name(name), outcome }) - 1;

    switch (type as (typeof STEP_EVENTS)[number]) {
      case 'user.message':
        if (!agentId && isFromPerson(data)) note('prompt', null, 'ok');
        break;
      case 'tool.execution_start':
        this.#calls.set(data.toolCallId, this.all.push(startCall(data, place)) - 1);
        break;
      case 'tool.execution_complete':
        this.#close(this.#calls, data.toolCallId, (call) =>
          call.kind === 'tool' ? endCall(call, data) : call,
        );
        break;
      case 'permission.requested':
      case 'program.permission_requested':
        this.#permissions.set(
          data.requestId,
          note('permission', fieldsOf(data.permissionRequest).kind, 'unknown'),
        );
        break;
      case 'permission.completed': {
        const outcome = decisionOf(fieldsOf(data.result).kind);
        this.#close(this.#permissions, data.requestId, (step) => ({ ...step, outcome }));
        if (outcome === 'denied') this.#close(this.#calls, data.toolCallId, (step) => ({ ...step, outcome }));
        break;
      }
      case 'subagent.started':
        this.#subagents.set(data.toolCallId, note('subagent', data.agentName, 'unknown'));
        break;
      case 'subagent.completed':
      case 'subagent.failed': {
        const outcome = outcomeOf(type === 'subagent.completed');
        this.#close(this.#subagents, data.toolCallId, (step) => ({ ...step, outcome }));
        break;
      }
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

  #close(open: Map<unknown, number>, id: unknown, closed: (step: Step) => Step): void {
    const index = open.get(id) ?? -1;
    const step = this.all[index];
    if (step !== undefined) this.all[index] = closed(step);
    open.delete(id);
  }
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
