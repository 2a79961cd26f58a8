/** The browser half: a page in the host's settings, and what is added to a conversation. */
import { addToSlot, type ClientContext } from '@dsh-tack/host/client';
import { addSettingsPage } from '@dsh-tack/ui';
import { PLUGIN } from '../contract.ts';
import { CopilotPage } from './CopilotPage.tsx';
import { inCopilotSessions } from './in-copilot-sessions.tsx';
import { ComposerNotices } from './notices/ComposerNotices.tsx';
import { QuotaPill } from './quota/QuotaPill.tsx';
import { TurnEvidence } from './turns/TurnEvidence.tsx';
import { UnansweredTurn, unansweredTurnIn } from './turns/UnansweredTurn.tsx';

export const inject = ['slots'];

export function apply(ctx: ClientContext): void {
  addSettingsPage(ctx, { id: PLUGIN, order: 1, label: () => 'GitHub Copilot' }, CopilotPage);
  addToSlot(ctx, 'conversation.chat.assistant-actions', { id: PLUGIN, order: 100 }, TurnEvidence);
  // The place takes one entry, so every other comes first, such as the host's list of files that a turn wrote.
  const lastInTail = { id: PLUGIN, priority: 100, select: unansweredTurnIn };
  addToSlot(ctx, 'conversation.chat.turnTail', lastInTail, UnansweredTurn);
  addToSlot(ctx, 'conversation.input.right', { id: PLUGIN, order: 100 }, inCopilotSessions(ctx, QuotaPill));
  addToSlot(
    ctx,
    'conversation.input.dock',
    { id: PLUGIN, order: -10 },
    inCopilotSessions(ctx, ComposerNotices),
  );
}
