/** One unit's spending: a column for each day, and for the picked day or the period, bars by model and account. */
import { useId, useState, type ReactNode } from 'react';
import { Hint } from '@dsh-tack/ui';
import type { History, HistoryRow } from '../../credits/contract.ts';
import { addRow, addTo, emptyTally, NANO, type Tally, type Unit } from '../../credits/spend.ts';
import { describeTally, formatAmount } from './amounts.ts';
import css from './credits.module.css';
import { creditsText } from './text.ts';

interface ChartProps {
  readonly history: History;
  readonly unit: Unit;
  readonly nameOf: (account: string) => string;
}

export function SpendingChart({ history, unit, nameOf }: ChartProps): ReactNode {
  const text = creditsText.use();
  const group = useId();
  const [picked, setPicked] = useState<string>();
  const all = history.rows.filter((row) => row.unit === unit);
  const byDay = sumsBy('day', all);
  const highest = highestOf(byDay);
  const shown = all.filter(({ day }) => picked === undefined || day === picked);
  const total = emptyTally();
  for (const row of shown) addTo(total, row);
  // Radio buttons give the columns one tab stop, arrow keys and a spoken value.
  const radio = (day: string | undefined, label: string): ReactNode => (
    <input
      type="radio"
      name={group}
      aria-label={label}
      checked={picked === day}
      onChange={() => setPicked(day)}
    />
  );

  return (
    <div className={css.chart}>
      <fieldset className={css.days}>
        <legend>{text.byDay(text.units[unit])}</legend>
        {highest > 0 && <Hint>{text.highest(formatAmount(highest / NANO))}</Hint>}
        <div className={css.columns}>
          {history.days.map((day) => {
            const tally = byDay.get(day) ?? emptyTally();
            const label = `${day}: ${describeTally(tally, unit)}`;
            return (
              <label key={day} title={label}>
                {radio(day, label)}
                {tally.calls > 0 && <Bar tally={tally} highest={highest} along="height" />}
              </label>
            );
          })}
        </div>
        <div className={css.part}>
          <span>{history.days[0]}</span>
          <span>{history.days.at(-1)}</span>
        </div>
        <label className={css.whole}>
          {radio(undefined, text.wholePeriod)} {text.wholePeriod}
        </label>
        <Hint>{text.chartHint}</Hint>
      </fieldset>
      <strong>{`${picked ?? text.wholePeriod}: ${describeTally(total, unit)}`}</strong>
      {total.unknown > 0 && <Hint>{text.noReceipt(total.unknown)}</Hint>}
      <Bars caption={text.model} sums={sumsBy('model', shown)} unit={unit} nameOf={String} />
      <Bars caption={text.account} sums={sumsBy('account', shown)} unit={unit} nameOf={nameOf} />
    </div>
  );
}

function Bars(props: Omit<ChartProps, 'history'> & { caption: string; sums: Map<string, Tally> }): ReactNode {
  const { caption, sums, unit, nameOf } = props;
  const highest = highestOf(sums);
  const largestFirst = [...sums].sort(([, left], [, right]) => right.nano - left.nano);
  if (sums.size === 0) return null;
  return (
    <table className={css.bars}>
      <caption>{caption}</caption>
      <tbody>
        {largestFirst.map(([key, tally]) => (
          <tr key={key}>
            <th scope="row">{nameOf(key)}</th>
            <td aria-hidden>
              <Bar tally={tally} highest={highest} along="width" />
            </td>
            <td>{describeTally(tally, unit)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Bar({
  tally,
  highest,
  along,
}: {
  tally: Tally;
  highest: number;
  along: 'width' | 'height';
}): ReactNode {
  const length = `${(100 * tally.nano) / (highest || 1)}%`;
  return <span className={css.bar} data-unknown={tally.unknown > 0} style={{ [along]: length }} />;
}

function sumsBy(field: 'day' | 'model' | 'account', rows: readonly HistoryRow[]): Map<string, Tally> {
  const sums = new Map<string, Tally>();
  for (const row of rows) addRow(sums, row[field], row);
  return sums;
}

function highestOf(sums: ReadonlyMap<string, Tally>): number {
  return Math.max(0, ...[...sums.values()].map(({ nano }) => nano));
}
