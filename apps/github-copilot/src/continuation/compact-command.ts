/** `/copilot-compact visible-history`: the session's own `/compact`, run once without any reasoning. */
import type { Context } from '@deepseek-ai/cordis';
import type { CommandInvocation, CommandResult } from '@deepseek-ai/dsh-commands';
import { service } from '@dsh-tack/host';
import type { Histories } from './histories.ts';
import { TURN_ON } from './switch-command.ts';

const USAGE =
  'This summarises the conversation without the model’s earlier reasoning, so details that were only there are lost. To agree, write /copilot-compact visible-history.';

export async function compactVisibly(
  ctx: Context,
  histories: Histories,
  invocation: CommandInvocation,
): Promise<CommandResult> {
  const { agent, rawInput } = invocation;
  if (!/^\s*visible[\s_\p{Dash}]*history\s*$/iu.test(rawInput)) return { kind: 'error', text: USAGE };
  // Each preset mounts its own engine, and only its command leads there.
  const compact = service(ctx, 'commands').find(agent, 'compact');
  if (compact === undefined) {
    return {
      kind: 'error',
      text: `This session’s preset has no /compact. Write ${TURN_ON} instead.`,
    };
  }
  return histories.withoutReasoning(agent.id, () => compact.handler({ ...invocation, rawInput: '' }));
}
