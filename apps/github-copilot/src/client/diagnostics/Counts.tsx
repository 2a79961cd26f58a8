/** What has been counted, and what has not. */
import type { ReactNode } from 'react';
import { Hint, Notice } from '@dsh-tack/ui';
import type { DiagnosticsStatus } from '../../diagnostics/contract.ts';
import css from '../doctor/doctor.module.css';
import { diagnosticsText } from './text.ts';

export function Counts({ status: { storage, summary } }: { status: DiagnosticsStatus }): ReactNode {
  const text = diagnosticsText.use();
  const { period, operations, gaps } = summary;
  return (
    <>
      {storage !== 'ok' && <Notice tone="warning">{text.storage[storage]}</Notice>}
      {period === null ? (
        <Hint>{text.empty}</Hint>
      ) : (
        <table className={css.findings}>
          <caption>{text.period(period.from, period.to)}</caption>
          <tbody>
            {operations.map(({ operation, outcomes, durations }) => (
              <tr key={operation}>
                <th scope="row">{text.operations[operation]}</th>
                <td>
                  {listed(outcomes, text.outcomes)}
                  <Hint>{listed(durations, text.durations)}</Hint>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Hint>
        {text.gaps} {gaps.dropped + gaps.failedSaves > 0 && text.losses(gaps.dropped, gaps.failedSaves)}
      </Hint>
    </>
  );
}

function listed(counts: Partial<Record<string, number>>, words: Readonly<Record<string, string>>): string {
  return Object.entries(words)
    .flatMap(([key, word]) => (counts[key] ? `${word} ${counts[key].toLocaleString()}` : []))
    .join(' · ');
}
