/** The host's own `/compact`, which is the one command of its that changes nothing but the chat. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type {} from '@deepseek-ai/dsh-commands';
import { RouteError, service } from '@dsh-tack/host';

export async function compact(ctx: Context, agent: Agent, stopped: AbortSignal): Promise<void> {
  const ran = await service(ctx, 'commands')
    .execute(agent, '/compact', [], stopped)
    .catch((error: unknown) => {
      throw stopped.aborted ? notCompacted('The compaction was stopped.') : error;
    });
  if (ran?.result.kind === 'success' && ran.result.sourceEventSeq !== undefined) return;
  throw notCompacted(ran?.result.text ?? "This session's preset has no /compact.");
}

function notCompacted(why: string): RouteError {
  return new RouteError('not-compacted', `${why} Go on as it is, or start a new side chat.`, 409);
}
