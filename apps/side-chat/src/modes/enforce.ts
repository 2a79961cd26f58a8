/** Holds an agent to the policy. Its tool list stays as it is, since a changed list would spoil the cache. */
import type { Context } from '@deepseek-ai/cordis';
import type { PreToolDecision } from '@deepseek-ai/dsh-tools';
import type {} from '@deepseek-ai/dsh-user-approval';
import type { Mode } from '../transcript/state.ts';
import { MODE_ASKS, NOT_APPROVED, verdictOn } from './policy.ts';

/** Call it after whatever answers the agent's approvals, so that it hears their outcome. */
export function enforceMode(agentCtx: Context, mode: () => Mode): void {
  const approved = new Set<string | undefined>();

  // No listener can overrule a guard, but guards run after approvals, so the listener below refuses first.
  agentCtx.tools.guard((call) => {
    const verdict = verdictOn(call, mode());
    const wasApproved = approved.delete(call.callId);
    if (verdict.kind === 'deny') return verdict.reason;
    return verdict.kind === 'ask' && !wasApproved ? NOT_APPROVED : undefined;
  });
  agentCtx.on(
    'tools/pre-execute',
    async (call, next): Promise<PreToolDecision> => {
      const verdict = verdictOn(call, mode());
      if (verdict.kind === 'deny') return verdict;
      const decision = await next();
      return verdict.kind === 'ask' && decision.kind === 'allow'
        ? { kind: 'ask', reason: MODE_ASKS }
        : decision;
    },
    { prepend: true },
  );
  agentCtx.on(
    'approval/request',
    async (request, next) => {
      const outcome = await next();
      if (outcome === 'allowed-once') approved.add(request.callId);
      return outcome;
    },
    { prepend: true },
  );
  // A tool can also ask while it runs, and a model can use a call's id again.
  agentCtx.on('session/event', (_session, { type }) => {
    if (type === 'step/end') approved.clear();
  });
}
