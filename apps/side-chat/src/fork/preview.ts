/** What a first question would start with. For a live main it reads the host's running totals and the last turns. */
import type { Context } from '@deepseek-ai/cordis';
import type { SessionId } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-session-projection';
import type {} from '@deepseek-ai/dsh-token-meter';
import { currentModel } from '@dsh-tack/host';
import { readMain } from '../chats/logs.ts';
import type { Preview } from '../replies.ts';
import type { SideChatSettings } from '../settings.ts';
import { digestOf, lastTurns } from './digest.ts';

/** The host's own rule of thumb. */
const CHARACTERS_PER_TOKEN = 4;

export async function previewOf(
  ctx: Context,
  mainId: string,
  { mode, history, recentTurns }: SideChatSettings,
): Promise<Preview> {
  const { events } = await readMain(ctx, mainId);
  const live = ctx.get('sessions')?.get(mainId as SessionId);
  const { contextPressure, contextBreakdown } =
    (live && ctx.get('sessionProjections')?.snapshot(live).values) ?? {};
  const { provider, model, reasoningEffort } = live?.requestHeader()?.config ?? currentModel(ctx, events);

  // Both are 0 until main's first request.
  const none = (contextBreakdown?.systemTokens ?? 0) + (contextBreakdown?.toolsTokens ?? 0);
  const digest = Math.ceil(digestOf(lastTurns(events, recentTurns)).length / CHARACTERS_PER_TOKEN);
  const tokens = {
    all: contextPressure?.projectedTokens ?? null,
    recent: none === 0 ? null : none + digest,
    none: none === 0 ? null : none,
  };
  return { model: { provider, model, reasoningEffort }, mode, history, tokens, recentTurns };
}
