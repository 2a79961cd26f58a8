/** What something cost, in each unit that it was billed in. */
import type { ReactNode } from 'react';
import { Hint } from '@dsh-tack/ui';
import { exactAmount, UNITS, type Spend } from '../../credits/spend.ts';
import { describeTally } from './amounts.ts';
import { creditsText } from './text.ts';

export function SpendValue({ spend, brief = false }: { spend: Spend; brief?: boolean }): ReactNode {
  const text = creditsText.use();
  const billed = UNITS.filter((unit) => spend[unit].calls > 0);
  const unknown = spend.credits.unknown + spend.requests.unknown;
  if (billed.length === 0) return <div>{text.nothing}</div>;
  return (
    <>
      {billed.map((unit) => (
        <div key={unit} title={spend[unit].nano > 0 ? exactAmount(spend[unit].nano) : undefined}>
          {describeTally(spend[unit], unit)}
        </div>
      ))}
      {unknown > 0 && !brief && <Hint>{text.noReceipt(unknown)}</Hint>}
    </>
  );
}
