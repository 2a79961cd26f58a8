/** What the user lets a session do unasked. It can change between two calls, so read it for each. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-sandbox-policy';
import type { Session } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-user-approval';

export interface Permissions {
  /** Under `never`, the host rejects every request for approval without showing it. */
  readonly canAsk: boolean;
  readonly fullAccess: boolean;
}

/** What a host does not tell counts as the cautious answer: ask, with no full access. */
export function permissionsOf(ctx: Context, session: Session | undefined): Permissions {
  const approval: Partial<Context['approval']> | undefined = ctx.get('approval');
  const sandbox: Partial<Context['sandboxPolicy']> | undefined = ctx.get('sandboxPolicy');
  const policy =
    approval?.overrideOf && ((session && approval.overrideOf(session)) ?? approval.config?.policy);
  return {
    canAsk: policy !== 'never',
    fullAccess: sandbox?.resolve?.(session ? { session } : {}).mode === 'danger-full-access',
  };
}
