/** A plain notice about a prompt. Unlike the prompt itself, it goes through the outbox. */
import type { Channel } from '../bindings/channel.ts';
import { queueNotice } from '../delivery/outbox.ts';
import type { Addressee } from '../receiving/access.ts';

export function tell({ ledger, fail }: Channel, to: Addressee, text: string): void {
  ledger.update(queueNotice(to, text)).catch(fail);
}
