/** Runs one of the side chat's own commands in place of a question. */
import type { ChatCommand } from '../../commands/names.ts';
import { api } from '../api.ts';
import { keepAsSession, openNewChat, viewOf } from '../stream/index.ts';
import { draftOf } from './drafts.ts';
import { text } from './text.ts';

const COMMANDS: Record<ChatCommand, (chatId: string) => unknown> = {
  compact: (chatId) => api.call('compact', { chatId }),
  'catch-up': (chatId) => api.call('catchUp', { chatId }),
  keep: keepAsSession,
  new: () => openNewChat(),
};

/** A quote and files stay in the draft, for the next question. */
export function runCommand(chatId: string, command: ChatCommand): void {
  const draft = draftOf(chatId);
  draft.edit({ text: '' });
  draft.attempt(async () => {
    if (command !== 'new' && viewOf(chatId)?.setup === null) throw new Error(text.now().askFirst(command));
    await COMMANDS[command](chatId);
  });
}
