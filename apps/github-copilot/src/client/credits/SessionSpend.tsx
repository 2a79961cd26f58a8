/** What this session and today have cost, beside their caps. */
import { useCallback, type ReactNode } from 'react';
import { ErrorNotice, Hint, Stack, useQuery } from '@dsh-tack/ui';
import { CAP_NAMES, SCOPES } from '../../credits/cap-names.ts';
import { UNITS } from '../../credits/spend.ts';
import { api } from '../api.ts';
import { EvidenceRow } from '../turns/EvidenceRow.tsx';
import turnsCss from '../turns/turns.module.css';
import { describeAmount } from './amounts.ts';
import { GapNotices } from './GapNotices.tsx';
import { SpendValue } from './SpendValue.tsx';
import { creditsText } from './text.ts';

const POLL_MS = 2000;

export function SessionSpend({ session }: { session: string }): ReactNode {
  const text = creditsText.use();
  const { data, error } = useQuery(
    useCallback((signal) => api.call('sessionCredits', { session }, signal), [session]),
    POLL_MS,
  );
  if (error) return <ErrorNotice error={error} />;
  if (!data) return null;

  return (
    <Stack>
      <dl className={turnsCss.rows}>
        {SCOPES.map((scope) => (
          <EvidenceRow key={scope} label={text.scopes[scope]}>
            <SpendValue spend={data.spent[scope]} />
            {UNITS.map((unit) => {
              const cap = data.caps[CAP_NAMES[unit][scope]];
              if (typeof cap !== 'number') return null;
              return <Hint key={unit}>{text.cap(describeAmount(cap, unit))}</Hint>;
            })}
          </EvidenceRow>
        ))}
      </dl>
      <GapNotices gaps={data} />
    </Stack>
  );
}
