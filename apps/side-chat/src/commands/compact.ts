/** The host's own `/compact`, which is the one command of its that changes nothing but the chat. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type {} from '@deepseek-ai/dsh-commands';
import { RouteError, service } from '@dsh-tack/host';

/** Only Stop ends it early, not a page that goes away. */
export async function compact(ctx: Context, agent: Agent): Promise<void> {
  const ran = await service(ctx, 'commands').execute(agent, '/compact', [], new AbortController().signal);
  if (ran?.result.kind === 'success' && ran.result.sourceEventSeq !== undefined) return;
  const why = ran?.result.text ?? "This session's preset has no /compact.";
  throw new RouteError('not-compacted', `${why} Go on as it is, or start a new side chat.`, 409);
}
