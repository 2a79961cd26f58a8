/**
 * Copilot's ids on Responses have about 400 characters, and pi-ai sends a message back under a hash of its id.
 * Hashing it as it arrives gives the same requests, without storing it and hashing it again for each of them.
 */
import { shortHash } from '@earendil-works/pi-ai/utils/hash';

const MAX_ID_LENGTH = 64;

interface WireEvent {
  readonly item?: { readonly type?: unknown; id?: unknown } | null;
}

export function shortenMessageId(event: unknown): void {
  const item = (event as WireEvent | null)?.item;
  if (item?.type === 'message' && typeof item.id === 'string' && item.id.length > MAX_ID_LENGTH)
    item.id = `msg_${shortHash(item.id)}`;
}
