/** Runs one review for as long as it is on the page, and shows the report in a sandbox. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useCallback, useEffect, useRef, type ReactNode } from 'react';
import { Card, download, ErrorNotice, Row, Status, useQuery } from '@dsh-tack/ui';
import { api } from './api.ts';
import css from './report.module.css';
import { pageText, reportLanguage } from './text.ts';

interface Props {
  readonly workspace: string;
  readonly since: string | undefined;
  readonly onStop: () => void;
}

export function ReportCard({ workspace, since, onStop }: Props): ReactNode {
  const text = pageText.use();
  const language = reportLanguage.use();
  const { data, error, reload } = useQuery(
    useCallback(
      (signal) => api.call('report', { workspace, since, language }, signal),
      [workspace, since, language],
    ),
  );
  if (error) return <ErrorNotice error={error} messages={text.errors} onRetry={reload} />;
  if (data) return <Report html={data.html} />;
  return (
    <Row>
      <Status tone="busy">{text.reading}</Status>
      <Button variant="outline" size="sm" onClick={onStop}>
        {text.stop}
      </Button>
    </Row>
  );
}

function Report({ html }: { html: string }): ReactNode {
  const text = pageText.use();
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => {
    frame.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  const actions = (
    <>
      <Button variant="outline" size="sm" onClick={() => void frame.current?.requestFullscreen()}>
        {text.fullScreen}
      </Button>
      <Button variant="outline" size="sm" onClick={() => download('harness-review.html', 'text/html', html)}>
        {text.download}
      </Button>
    </>
  );
  return (
    <Card title={text.report} actions={actions}>
      <iframe ref={frame} className={css.frame} title={text.report} sandbox="" srcDoc={html} />
    </Card>
  );
}
