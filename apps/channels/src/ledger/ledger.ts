/**
 * Everything durable about one bot, as one record, because its parts must change together.
 * It holds only unfinished work: a settled task and a sent message leave nothing but a key in `seen`.
 */
import * as z from 'zod';
import { storedText } from './stored-text.ts';

const chat = z.object({ id: z.string(), thread: z.string().optional() });

const attachment = z.object({
  kind: z.enum(['image', 'file']),
  ref: z.string(),
  name: z.string().optional(),
  size: z.number().optional(),
});

const receipt = z.object({
  /** Also the id of the message in the session's log. */
  id: z.string(),
  chat,
  senderId: z.string(),
  content: z.object({
    text: z.string(),
    quote: z.string().optional(),
    attachments: z.array(attachment).readonly(),
    unusable: z.string().optional(),
  }),
  album: z.string().optional(),
  /** `held` never ran, `interrupted` may have run in part and `errored` ended badly. Only a person runs them again. */
  state: z.enum(['queued', 'recorded', 'admitted', 'held', 'interrupted', 'errored']),
  /** From `recorded` on. */
  sessionId: z.string().optional(),
  at: z.number(),
});

const part = z.object({
  id: z.string(),
  chat,
  /** Whom it is for. It is not sent once they have lost access. */
  senderId: z.string().optional(),
  /** A notice that does not get through leaves no record, or it would cause another. Of a file, only its name is kept. */
  kind: z.enum(['reply', 'notice', 'file']),
  state: z.enum(['pending', 'sending', 'parked', 'uncertain', 'failed']),
  content: storedText,
  /** When the first attempt that may have arrived began. */
  doubtSince: z.number().optional(),
  reason: z.string().optional(),
  at: z.number(),
});

const session = z.object({
  chat,
  scopeKey: z.string(),
  sessionId: z.string(),
  /** Who began it, and all who have given it a task since. */
  senderIds: z.array(z.string()),
  /** The chat's own choice, by `/model`. */
  model: z.object({ provider: z.string(), model: z.string() }).optional(),
  /** The last turn that nobody prompted and whose result has been queued. */
  reportedTurn: z.int().optional(),
});

export const ledgerSchema = z.object({
  /** The binding that last ran this bot, its name for the token, and when it started to. */
  bindingId: z.string(),
  credentialRef: z.string().optional(),
  startedAt: z.number(),
  botName: z.string(),
  /** Messages sent before this are skipped. */
  since: z.number(),
  cursor: z.record(z.string(), z.string()).readonly(),
  /** The `startCursor` that has been applied, which must happen only once. */
  startedFrom: z.string().optional(),
  /** The keys of the latest messages that were taken, oldest first. */
  seen: z.array(z.string()),
  /** The session of each chat in each scope, the one used longest ago first. */
  sessions: z.array(session),
  replyKeys: z.array(z.object({ chat, replyKey: z.string() })),
  receipts: z.array(receipt),
  outbox: z.array(part),
  /** Previews that are real messages, so that one left by a crash can be removed. */
  previews: z.array(z.object({ chat, messageId: z.string() })),
});

export type Ledger = Readonly<z.output<typeof ledgerSchema>>;
export type Receipt = Ledger['receipts'][number];
export type Part = Ledger['outbox'][number];

/** One step from a ledger to the next. It changes nothing in place. */
export type Change = (ledger: Ledger) => Ledger;

export function together(...changes: readonly Change[]): Change {
  return (ledger) => changes.reduce((changed, change) => change(changed), ledger);
}

export function emptyLedger(since: number): Ledger {
  return {
    bindingId: '',
    startedAt: 0,
    botName: '',
    since,
    cursor: {},
    seen: [],
    sessions: [],
    replyKeys: [],
    receipts: [],
    outbox: [],
    previews: [],
  };
}
