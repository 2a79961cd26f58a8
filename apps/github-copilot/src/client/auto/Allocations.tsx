/** How often each model could have been drawn in a session, and how often it was. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useCallback, useState, type ReactNode } from 'react';
import { download, ErrorNotice, Hint, useQuery } from '@dsh-tack/ui';
import { api } from '../api.ts';
import css from './auto.module.css';
import { autoText } from './text.ts';

export function Allocations({ session }: { session: string }): ReactNode {
  const text = autoText.use();
  const [open, setOpen] = useState(false);
  return (
    <dd className={css.allocations}>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{text.observations}</summary>
        {open && <Report session={session} />}
      </details>
    </dd>
  );
}

function Report({ session }: { session: string }): ReactNode {
  const text = autoText.use();
  const { data, error, reload } = useQuery(
    useCallback((signal) => api.call('allocations', { session }, signal), [session]),
  );
  if (data === undefined) return <ErrorNotice error={error} onRetry={reload} />;
  if (data.observations.length === 0) return <Hint>{text.noObservations}</Hint>;

  return (
    <>
      <table>
        <thead>
          <tr>
            {text.columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {data.allocations.map(({ model, opportunities, expected, selected }) => (
            <tr key={model}>
              <th scope="row">{model}</th>
              <td>{opportunities}</td>
              <td>{expected.toFixed(1)}</td>
              <td>{selected}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Button
        variant="outline"
        size="sm"
        onClick={() => download('copilot-auto.json', 'application/json', JSON.stringify(data, null, 2))}
      >
        {text.exportJson}
      </Button>
    </>
  );
}
