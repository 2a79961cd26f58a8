/** Slash commands, wherever the profile has them. */
import type { Context } from '@deepseek-ai/cordis';
import type { CommandDefinition } from '@deepseek-ai/dsh-commands';
import { RateLimit } from './rate-limit.ts';

const rate = new RateLimit('commands');

export function addCommand(ctx: Context, command: CommandDefinition): void {
  const handler: CommandDefinition['handler'] = (invocation) => {
    try {
      rate.count();
    } catch (refusal) {
      // A throw would reach the page as a failure of the host's own API.
      return { kind: 'error', text: (refusal as Error).message };
    }
    return command.handler(invocation);
  };
  ctx.inject(['commands'], ({ commands }) => void commands.register({ ...command, handler }));
}
