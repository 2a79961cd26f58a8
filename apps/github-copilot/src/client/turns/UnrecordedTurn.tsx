/** Under a Copilot turn whose last reply was cut short, and so carries no evidence of its own. */
import type { ReactNode } from 'react';
import { accountText } from '../account/text.ts';
import { CostRows, useTurnCredits } from '../credits/CostRows.tsx';
import { ModelRows, useAttribution, type Reply } from '../models/ModelRows.tsx';
import { modelsText } from '../models/text.ts';
import { EvidenceButton } from './EvidenceButton.tsx';
import { EvidenceRow } from './EvidenceRow.tsx';

/** The ledger is not read for the replies of other providers. */
export function UnrecordedTurn(reply: Reply): ReactNode {
  return useAttribution(reply).data ? <CutTurn {...reply} /> : null;
}

function CutTurn(reply: Reply): ReactNode {
  const text = accountText.use();
  const { modelEvidence, unknown } = modelsText.use();
  const account = useTurnCredits(reply).data?.account;
  const name = account && (account.name ?? text.unlisted(account.id));

  return (
    <EvidenceButton label={name ? `${name} · ${text.unfinished}` : modelEvidence} title={text.thisTurn}>
      <EvidenceRow label={text.account}>{name ?? unknown}</EvidenceRow>
      <ModelRows {...reply} />
      <CostRows {...reply} />
    </EvidenceButton>
  );
}
