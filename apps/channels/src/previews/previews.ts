import type { Channel } from '../bindings/channel.ts';
import type { Attend } from '../conversations/seat.ts';

export const showPreviews: Attend = () => () => undefined;

/** For the start of a run. It runs in the background, and rejects only if the ledger cannot be written. */
export function removeLeftPreviews(_channel: Channel): Promise<void> {
  return Promise.resolve();
}
