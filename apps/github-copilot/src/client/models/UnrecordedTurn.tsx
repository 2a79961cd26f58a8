/** Under a Copilot turn whose last reply was cut short, and so carries no evidence of its own. */
import type { ReactNode } from 'react';
import { CostRows } from '../credits/CostRows.tsx';
import { EvidenceButton } from '../turns/EvidenceButton.tsx';
import { ModelRows, useAttribution, type Reply } from './ModelRows.tsx';
import { modelsText } from './text.ts';

export function UnrecordedTurn(reply: Reply): ReactNode {
  const text = modelsText.use();
  if (!useAttribution(reply).data) return null;

  return (
    <EvidenceButton label={text.modelEvidence} title={text.modelEvidence}>
      <ModelRows {...reply} />
      <CostRows {...reply} />
    </EvidenceButton>
  );
}
