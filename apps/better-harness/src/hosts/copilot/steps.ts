/** What happened in a session, in order. Copilot writes an opening and a closing event; a step is the pair. */
import { BoundedMap } from '@dsh-tack/evidence';
import { commandClassOf } from '../../transcripts/commands.ts';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import { StepLog } from '../../transcripts/step-log.ts';
import type { Outcome, Place, Step } from '../../transcripts/summary.ts';
import { UNFINISHED } from '../../transcripts/tool-step.ts';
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
  'session.permissions_changed',
] as const;

const MAX_OPEN_STEPS = 10_000;

export class Steps {
  readonly #log = new StepLog();
  // Each maps an id to the index of its step.
  readonly #permissions = new BoundedMap<unknown, number>(MAX_OPEN_STEPS);
  readonly #subagents = new BoundedMap<unknown, number>(MAX_OPEN_STEPS);

  isSettledBy(data: Fields): boolean {
    const open = this.#log.open(data.toolCallId);
    return open !== undefined && isSettledBy(open.call, data);
  }

  finish(): Step[] {
    return this.#log.finish();
  }

  add({ type, data, agentId }: CopilotEvent, place: Place, bytes: number): void {
    const log = this.#log;
    switch (type as (typeof STEP_EVENTS)[number]) {
      case 'user.message':
        if (!agentId && isFromPerson(data)) log.note('prompt', place);
        break;
      case 'tool.execution_start':
        log.start(data.toolCallId, startCall(data, place));
        break;
      case 'tool.execution_complete': {
        const open = log.open(data.toolCallId);
        if (open) log.end(data.toolCallId, endingOf(open.call, data, bytes));
        break;
      }
      case 'permission.requested':
      case 'program.permission_requested': {
        const { kind, fullCommandText } = fieldsOf(data.permissionRequest);
        const index = log.note('permission', place, kind, 'unknown');
        const name = typeof fullCommandText === 'string' ? commandClassOf(fullCommandText) : null;
        if (name !== null) log.amend(index, { name });
        this.#permissions.set(data.requestId, index);
        break;
      }
      case 'permission.completed': {
        const outcome = decisionOf(fieldsOf(data.result).kind);
        this.#close(this.#permissions, data.requestId, outcome);
        if (outcome === 'denied') log.end(data.toolCallId, { ...UNFINISHED, outcome });
        break;
      }
      case 'subagent.started':
        this.#subagents.set(data.toolCallId, log.note('subagent', place, data.agentName, 'unknown'));
        break;
      case 'subagent.completed':
      case 'subagent.failed':
        this.#close(this.#subagents, data.toolCallId, outcomeOf(type === 'subagent.completed'));
        break;
      case 'skill.invoked':
      case 'skill.invoked_ref':
        log.note('skill', place, data.name);
        break;
      case 'hook.end':
        log.note('hook', place, data.hookType, outcomeOf(data.success));
        break;
      case 'session.compaction_complete':
        log.note('compaction', place, data.trigger, outcomeOf(data.success));
        break;
      case 'session.plan_changed':
        log.note('plan', place, data.operation);
        break;
      case 'session.permissions_changed':
        if (data.mode === 'allow-all') log.note('unguarded', place);
        break;
    }
  }

  #close(open: Map<unknown, number>, id: unknown, outcome: Outcome): void {
    this.#log.amend(open.get(id) ?? -1, { outcome });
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
