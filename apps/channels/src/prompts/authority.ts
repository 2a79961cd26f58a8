/** Who may answer a turn's prompts, by the binding's filters as they are at this moment. */
import type { ChatTurn, Seat } from '../conversations/seat.ts';
import { isDestination } from '../receiving/access.ts';

export function mayAnswer(senderId: string, turn: ChatTurn, seat: Seat): boolean {
  return (turn.senderId ?? senderId) === senderId && ownersIn(seat)?.includes(senderId) === true;
}

export function isOrphaned({ senderId }: ChatTurn, seat: Seat): boolean {
  return ownersIn(seat)?.every((owner) => owner !== (senderId ?? owner)) === true;
}

/** While the settings are not valid nobody may answer, but nobody has been removed either. */
function ownersIn({ channel, chat }: Seat): readonly string[] | undefined {
  try {
    return isDestination(chat, channel.destinations()) ? channel.owners() : [];
  } catch {
    return undefined;
  }
}
