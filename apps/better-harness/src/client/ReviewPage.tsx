/** Chooses a workspace and a period, and shows their review. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useCallback, useState, type ReactNode } from 'react';
import { Card, ErrorNotice, Hint, Loading, Page, Row, SelectField, useQuery } from '@dsh-tack/ui';
import { api } from './api.ts';
import { ReportCard } from './ReportCard.tsx';
import { pageText } from './text.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const PERIODS = [7, 30, 90];

interface Run {
  readonly at: number;
  readonly workspace: string;
  readonly since: string | undefined;
}

export function ReviewPage(): ReactNode {
  const text = pageText.use();
  const workspaces = useQuery(useCallback((signal) => api.call('workspaces', {}, signal), []));
  const [chosen, setChosen] = useState<string>();
  const [days, setDays] = useState('');
  const [run, setRun] = useState<Run>();
  const workspace = chosen ?? workspaces.data?.[0];

  const start = (folder: string): void => {
    const at = Date.now();
    const since = days === '' ? undefined : new Date(at - Number(days) * DAY_MS).toISOString();
    setRun({ at, workspace: folder, since });
  };

  return (
    <Page title={text.title} intro={text.intro}>
      <ErrorNotice error={workspaces.error} onRetry={workspaces.reload} />
      {!workspaces.data && !workspaces.error && <Loading />}
      {workspaces.data?.length === 0 && <Hint>{text.noWorkspaces}</Hint>}
      {workspace !== undefined && (
        <Card title={text.scope}>
          <SelectField
            label={text.workspace}
            value={workspace}
            onChange={setChosen}
            options={(workspaces.data ?? []).map((path) => ({ value: path, label: path }))}
          />
          <SelectField
            label={text.period}
            value={days}
            onChange={setDays}
            options={[
              { value: '', label: text.allTime },
              ...PERIODS.map((count) => ({ value: String(count), label: text.lastDays(count) })),
            ]}
          />
          <Row>
            <Button variant="primary" size="sm" onClick={() => start(workspace)}>
              {text.review}
            </Button>
          </Row>
        </Card>
      )}
      {run && (
        <ReportCard
          key={run.at}
          workspace={run.workspace}
          since={run.since}
          onStop={() => setRun(undefined)}
        />
      )}
    </Page>
  );
}
