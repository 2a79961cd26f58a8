/** Under a turn that was stopped or failed with no stored reply. Only the ledger knows whether it called Copilot. */
import type { ReactNode } from 'react';
import { accountText } from '../account/text.ts';
import { CostRows, useTurnCredits } from '../credits/CostRows.tsx';
import { EvidenceButton } from './EvidenceButton.tsx';
import { EvidenceRow } from './EvidenceRow.tsx';

/** The part of the host's description of a finished turn that is read here. */
interface HostTurn {
  readonly turn: number;
  readonly end?: { readonly data: { readonly reason?: { readonly kind: string } } };
  readonly data: {
    get(
      key: 'turn-tail',
    ): { readonly closing?: { readonly finalNode: { readonly messageId?: string } } | null } | undefined;
  };
}

/** The turn's number, or null to leave the place to others. A turn with a stored reply has its button there. */
export function unansweredTurnIn({ turn }: { readonly turn: HostTurn }): number | null {
  const hasReply = turn.data.get('turn-tail')?.closing?.finalNode.messageId !== undefined;
  return hasReply || turn.end?.data.reason?.kind === 'completed' ? null : turn.turn;
}

export function UnansweredTurn({ sessionId, matched }: { sessionId: string; matched: number }): ReactNode {
  const text = accountText.use();
  const shown = { session: sessionId, turn: matched };
  const account = useTurnCredits(shown).data?.account;
  if (!account) return null;
  const name = account.name ?? text.unlisted(account.id);

  return (
    <div>
      <EvidenceButton label={`${name} · ${text.unfinished}`} title={text.thisTurn}>
        <EvidenceRow label={text.account}>{name}</EvidenceRow>
        <CostRows {...shown} />
      </EvidenceButton>
    </div>
  );
}
