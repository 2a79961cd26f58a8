/** The host's sandbox confines neither `node:fs` nor a subprocess, so a plugin that writes files has to ask it. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-sandbox-policy';
import type { Session } from '@deepseek-ai/dsh-session';

/** A profile with no sandbox forbids nothing. A sandbox whose mode is not understood forbids writing. */
export function mayWriteFiles(ctx: Context, session: Session | undefined): boolean {
  const sandbox: Partial<Context['sandboxPolicy']> | undefined = ctx.get('sandboxPolicy');
  if (sandbox === undefined) return true;
  const mode = sandbox.resolve?.(session ? { session } : {}).mode;
  return mode === 'workspace-write' || mode === 'danger-full-access';
}
