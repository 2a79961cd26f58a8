/** What a press of a button does. */
import { isSameChat } from '../platforms/chat.ts';
import type { Tap } from '../platforms/incoming.ts';
import { mayAnswer } from './authority.ts';
import type { Ticket } from './tickets.ts';
import { WORDS } from './words.ts';

/** Gives the words for the person who tapped. */
export async function takeTap({ chat, senderId, data }: Tap, open: readonly Ticket[]): Promise<string> {
  const ticket = open.find(({ token, seat }) => data.startsWith(token) && isSameChat(seat.chat, chat));
  const action = ticket?.choiceFor(data)?.action;
  if (ticket === undefined || action === undefined) return WORDS.late;
  if (!mayAnswer(senderId, ticket.turn, ticket.seat)) return WORDS.notYours;

  const { ticked } = ticket;
  if (action.kind === 'tick') {
    if (!ticked.delete(action.option)) ticked.add(action.option);
    return WORDS.ticked([...ticked]);
  }
  ticket.decide(action.kind === 'submit' ? { kind: 'answer', selected: [...ticked] } : action);
  return ticket.outcome;
}
