/** `/copilot-continuation on|off`. A chat channel has none of the host's commands, so there it comes as a message. */
import type { Message } from '@deepseek-ai/dsh-llm';
import { textOf } from '@dsh-tack/host';

export const TURN_ON = '/copilot-continuation on';

/** Phones add a capital or a full stop, and Chinese keyboards a wide slash. */
const AS_MESSAGE = /^[/／]copilot[\p{Dash}_]continuation\s+on[.。]?$/iu;

export function choiceIn(input: string): boolean | undefined {
  const word = input.trim().toLowerCase();
  return word === 'on' || word === 'off' ? word === 'on' : undefined;
}

export function inWords(on: boolean): string {
  return on
    ? 'Visible-history continuation is on: reasoning that Copilot would refuse is left out, and details that were only there are lost.'
    : `Visible-history continuation is off. To go on without the reasoning that Copilot refuses, write ${TURN_ON}.`;
}

/** Only the person's newest message counts, and only while it has no answer. */
export function asksToTurnOn(messages: readonly Message[]): boolean {
  const latest = messages.findLast(({ role, source }) => role === 'assistant' || source.kind === 'user');
  return latest?.role === 'user' && AS_MESSAGE.test(textOf(latest.content).trim());
}
