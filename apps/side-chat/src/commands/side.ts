/** `/side <question>` in main's composer. Main's log notes that it ran, but not the question. */
import type { Context } from '@deepseek-ai/cordis';
import type { CommandResult } from '@deepseek-ai/dsh-commands';
import { safeMessage } from '@dsh-tack/credentials';
import { addCommand } from '@dsh-tack/host';
import type { Question } from '../contract.ts';
import { SIDE_COMMAND } from './names.ts';

export function offerSideCommand(ctx: Context, send: (question: Question) => Promise<unknown>): void {
  const ask = async (mainId: string, text: string): Promise<CommandResult> => {
    if (text === '') return { kind: 'success', text: SIDE_COMMAND.opened };
    try {
      await send({ chatId: crypto.randomUUID(), questionId: crypto.randomUUID(), mainId, text });
      return { kind: 'success', text: SIDE_COMMAND.asked };
    } catch (error) {
      return { kind: 'error', text: safeMessage(error) };
    }
  };

  addCommand(ctx, {
    name: SIDE_COMMAND.name,
    description: 'Ask in a side chat, without disturbing this session',
    input: { hint: '<question>' },
    recordInput: false,
    handler: ({ agent, rawInput }) => ask(agent.id, rawInput.trim()),
  });
}
