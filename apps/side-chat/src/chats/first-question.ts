/** Decides what a chat's first question starts from, and the record of it. Main is only read. */
import type { Context } from '@deepseek-ai/cordis';
import type { SessionId } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-session-title';
import { currentModel } from '@dsh-tack/host';
import type { CheckedQuestion } from '../composer/question.ts';
import { startOf, type Start } from '../fork/start.ts';
import { checkModel, holdsImages } from '../models/check.ts';
import type { SideChatSettings } from '../settings.ts';
import { newSessionId, titleOf, type ChatRecord } from './directory.ts';
import { readMain } from './logs.ts';

export interface ForkPlan {
  readonly record: ChatRecord;
  readonly start: Start;
}

/** It stores nothing, so a question that is refused leaves nothing behind. */
export async function planFork(
  ctx: Context,
  question: CheckedQuestion,
  settings: SideChatSettings,
): Promise<ForkPlan> {
  const { mainId, text, quote, images, files } = question;
  const main = await readMain(ctx, mainId);
  const { history = settings.history, mode = settings.mode, model: picked } = question.start ?? {};
  const model = picked ?? currentModel(ctx, main.events);
  if (picked ?? images.length > 0) {
    const inherited = history === 'all' ? ctx.get('sessions')?.get(mainId as SessionId) : undefined;
    await checkModel(ctx, model, images.length > 0 || holdsImages(inherited));
  }

  const start = startOf(main, history, settings.recentTurns);
  const titles = [text, quote, ...[...images, ...files].map(({ name }) => name ?? '')].map(titleOf);
  const record: ChatRecord = {
    // Not the chat's id: a failed fork can leave a session behind, and its retry needs a new one.
    sessionId: newSessionId(),
    cwd: main.header.cwd,
    inherited: start.events.length,
    seen: main.events.length,
    title: titles.find((title) => title !== '') ?? '…',
    history,
    mode,
    model,
    mainId,
    mainTitle: main.events.findLast((event) => event.type === 'session/title')?.data.title ?? null,
    askedAt: Date.now(),
  };
  return { record, start };
}
