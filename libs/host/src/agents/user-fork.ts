/** A fork as the web page makes it: a normal session, whose agent the host owns and whose model the user picks. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { RpcRequest } from '@deepseek-ai/dsh-host-apiproxy';
import type { SessionId } from '@deepseek-ai/dsh-session';
import { MissingSeamError, service } from '../plugin/seams.ts';

/** It takes the place of `apiProxy` from DSH 0.1.2. */
interface SessionController {
  fork(request: { sessionId: SessionId }): Promise<{ sessionId: SessionId }>;
}

/** The copy ends with the last turn that is closed. */
export async function forkForUser(ctx: Context, sourceId: string): Promise<Agent> {
  const payload = { sessionId: sourceId as SessionId };
  const controller = ctx.get('sessionController') as SessionController | undefined;
  const { sessionId } = await (controller ? controller.fork(payload) : forkThroughProxy(ctx, payload));
  const agent = service(ctx, 'agents').get(sessionId);
  if (agent === undefined) throw new MissingSeamError('way to prepare a forked session');
  return agent;
}

async function forkThroughProxy(
  ctx: Context,
  payload: { sessionId: SessionId },
): Promise<{ sessionId: SessionId }> {
  const rpcId = crypto.randomUUID() as RpcRequest<unknown>['rpcId'];
  const { result } = await service(ctx, 'apiProxy').sessions.fork({ rpcId, payload });
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}
