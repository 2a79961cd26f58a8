/** The ledger over a period: a chart for each unit, and the export. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useCallback, useState, type ReactNode } from 'react';
import { Card, download, ErrorNotice, Hint, SelectField, useQuery } from '@dsh-tack/ui';
import type { AccountSummary } from '../../accounts/contract.ts';
import { csvOf } from '../../credits/csv.ts';
import { UNITS } from '../../credits/spend.ts';
import { accountText } from '../account/text.ts';
import { api } from '../api.ts';
import { GapNotices } from './GapNotices.tsx';
import { SpendingChart } from './SpendingChart.tsx';
import { creditsText } from './text.ts';

const PERIODS = [7, 30, 90, 365];
const POLL_MS = 30_000;

export function SpendingCard({ accounts }: { accounts: readonly AccountSummary[] }): ReactNode {
  const text = creditsText.use();
  const [days, setDays] = useState(30);
  const [{ timeZone }] = useState(() => new Intl.DateTimeFormat().resolvedOptions());
  const { data, error, reload } = useQuery(
    useCallback((signal) => api.call('creditHistory', { days, timeZone }, signal), [days, timeZone]),
    POLL_MS,
  );
  // The last period's result stays while the next one loads.
  const history = data?.days.length === days ? data : undefined;
  const rows = history?.rows ?? [];
  const nameOf = (id: string): string => {
    const account = accounts.find((candidate) => candidate.id === id);
    return account ? (account.name ?? accountText.now().unnamed) : text.removedAccount(id);
  };
  const exportCsv = (): void => download('copilot-spending.csv', 'text/csv', csvOf(rows, nameOf));

  return (
    <Card
      title={text.spending}
      actions={
        <Button variant="outline" size="sm" disabled={rows.length === 0} onClick={exportCsv}>
          {text.exportCsv}
        </Button>
      }
    >
      <SelectField
        label={text.period}
        hint={text.spendingHint(timeZone)}
        value={String(days)}
        options={PERIODS.map((period) => ({ value: String(period), label: text.lastDays(period) }))}
        onChange={(period) => setDays(Number(period))}
      />
      <ErrorNotice error={error} onRetry={reload} />
      {history && <GapNotices gaps={history} />}
      {history?.rows.length === 0 && <Hint>{text.noSpending}</Hint>}
      {history &&
        UNITS.filter((unit) => rows.some((row) => row.unit === unit)).map((unit) => (
          <SpendingChart key={`${unit} ${days}`} history={history} unit={unit} nameOf={nameOf} />
        ))}
    </Card>
  );
}
