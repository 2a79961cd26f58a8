import { connect } from '@dsh-tack/host/client';
import type { WholeContract } from '../contract.ts';

export const api = connect<WholeContract>('side-chat');

/** `crypto.randomUUID` is missing on a page that is served over plain HTTP to another machine. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
