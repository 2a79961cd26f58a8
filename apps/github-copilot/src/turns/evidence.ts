/** Gathers each feature's evidence for a reply, and finds it again for the page. */
import type { Context } from '@deepseek-ai/cordis';
import { isLaterRecord } from '@dsh-tack/evidence';
import { createLog, readSession, serveRoutes } from '@dsh-tack/host';
import { PLUGIN } from '../contract.ts';
import type { Call } from './call.ts';
import { EVIDENCE_FORMAT, turnsContract, type Evidence } from './contract.ts';
import { evidenceOn, stampOn } from './replay.ts';

export function evidenceOf(
  { turn, model }: Call,
  selection: Evidence['selection'],
  credits: Evidence['credits'],
): Evidence {
  const evidence: Evidence = {
    format: EVIDENCE_FORMAT,
    session: turn.session ?? null,
    turn: turn.number ?? null,
    account: { id: turn.account.id, name: turn.account.name, source: turn.accountSource },
    model: model.id,
    selection,
    credits,
  };
  // The host refuses to store a reply that holds an `undefined` or a `NaN`.
  return JSON.parse(JSON.stringify(evidence)) as Evidence;
}

export function serveEvidence(ctx: Context): void {
  serveRoutes(ctx, PLUGIN, turnsContract, {
    async evidence({ session, message }) {
      for (const event of (await readSession(ctx, session)).events) {
        if (event.type === 'assistant/message' && event.data.message.id === message) {
          if (isLaterRecord(stampOn(event.data.message), EVIDENCE_FORMAT)) {
            createLog(ctx).warn('The evidence of a reply is from a later release, and is left untouched.');
          }
          return evidenceOn(event.data.message) ?? null;
        }
      }
      return null;
    },
  });
}
