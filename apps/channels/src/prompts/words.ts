/** What the chat is told about its prompts. */
import type { Ending } from '@dsh-tack/host';
import { excerptOf } from '../delivery/notices.ts';
import type { Decision } from './card.ts';

export const WORDS = {
  late: 'That request is no longer open, so nothing was done.',
  lateCode: (code: string) =>
    `There is no open request ${code} here: it is mistyped or no longer open. Nothing was done.`,
  notYours: 'Only the person who gave the task can answer this.',
  unclear: (howToReply: string) => `That was not taken as an answer. ${howToReply}`,
  needsCode: (codes: readonly string[]) =>
    `That was not taken as an answer, because it does not say to what. Send it again with the request's code (${codes.join(' or ')}).`,
  textOnly: 'That was not taken, because an answer can only be text. Answer first, then send the rest.',
  ticked: (options: readonly string[]) => `Chosen so far: ${excerptOf(options.join(', ')) || 'nothing'}`,

  tooLong: 'This is cut, because it is too long for the chat.',
  unknownArguments: 'What would run cannot be shown here.',
  hiddenCode: 'A part that looks like a secret is left out, and it could change what runs.',
  undelivered:
    'The agent is waiting for an answer to a request that may not have reached you. Answer in the DSH web page, or send /stop.',

  stopped: 'Closed, because the task has stopped.',
  noAccess: 'Rejected, because this person or chat no longer has access.',
  expired: 'Rejected, because nobody answered in time.',
  expiry: (subject: string) =>
    `Nobody answered in time, so ${subject} was rejected. Ask the agent again if you still want it.`,
} as const;

export const ENDED_ELSEWHERE: Readonly<Record<Ending, string>> = {
  accepted: 'Accepted in the DSH web page.',
  rejected: 'Rejected in the DSH web page.',
  withdrawn: 'No longer open.',
};

export function summaryOf(decision: Decision): string {
  if (decision.kind !== 'answer') return decision.kind === 'allow' ? 'Allowed.' : 'Rejected.';
  const { selected, custom = [] } = decision;
  return `Answered: ${excerptOf(selected.concat(custom).join(', ')) || 'none of these'}`;
}
