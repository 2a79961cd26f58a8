/** Holds one agent to the policy. Its tool list stays as it is, since a changed list would spoil the cache. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-sandbox-policy';
import type { Session } from '@deepseek-ai/dsh-session';
import type { PreToolDecision } from '@deepseek-ai/dsh-tools';
import type {} from '@deepseek-ai/dsh-user-approval';
import { NEEDS_APPROVAL, refusalOf } from './policy.ts';

export function enforceReadOnly(agentCtx: Context): void {
  // No listener can overrule a guard, but guards run after approvals, so the listener refuses first.
  agentCtx.tools.guard(refusalOf);
  agentCtx.on(
    'tools/pre-execute',
    async (call, next): Promise<PreToolDecision> => {
      const reason = refusalOf(call);
      if (reason !== undefined) return { kind: 'deny', reason };
      const decision = await next();
      return decision.kind === 'ask' ? { kind: 'deny', reason: NEEDS_APPROVAL } : decision;
    },
    { prepend: true },
  );
  // A tool can also ask while it runs. The host would wait for ever for a card that it never shows.
  agentCtx.on('approval/request', () => Promise.resolve('unavailable'), { prepend: true });
}

/** A second fence, kept in the log: the host's own sandbox refuses to write files. */
export function sandboxReadOnly(session: Session): void {
  session.append('sandbox/mode', { mode: 'read-only' });
}
