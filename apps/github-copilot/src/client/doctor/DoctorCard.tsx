/** The doctor's button and its report. Nothing is asked before the button is pressed. */
import { Button, StateDot } from '@deepseek-ai/dsh-client-ui-primitives';
import { useState, type ReactNode } from 'react';
import { Card, ErrorNotice, Hint, Status, useAction } from '@dsh-tack/ui';
import type { Section } from '../../doctor/contract.ts';
import { api } from '../api.ts';
import css from './doctor.module.css';
import { doctorText } from './text.ts';

export function DoctorCard(): ReactNode {
  const text = doctorText.use();
  const action = useAction();
  const [sections, setSections] = useState<readonly Section[]>([]);
  const run = (): void =>
    action.run(async () => {
      setSections([]);
      setSections(await api.call('doctor', { language: text.language }));
    });

  return (
    <Card
      title={text.title}
      actions={
        <Button variant="outline" size="sm" onClick={run}>
          {text.run}
        </Button>
      }
    >
      <Hint>{text.hint}</Hint>
      {action.busy && <Status tone="busy">{text.running}</Status>}
      <ErrorNotice error={action.error} />
      {sections.map(({ title, findings }, index) => (
        <table key={index} className={css.findings}>
          <caption>{title}</caption>
          <tbody>
            {findings.map(({ check, verdict, detail }) => (
              <tr key={check + detail}>
                <th scope="row">
                  <span role="img" aria-label={text.verdicts[verdict]}>
                    <StateDot state={verdict === 'ok' ? 'done' : verdict} />
                  </span>{' '}
                  {check}
                </th>
                <td>{detail}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </Card>
  );
}
