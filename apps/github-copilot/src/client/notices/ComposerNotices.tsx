/** The notices above the composer. They are polled, since a stream would hold one of the browser's six connections. */
import { useCallback, type ReactNode } from 'react';
import { Hint, useQuery } from '@dsh-tack/ui';
import { api } from '../api.ts';
import { CompactionStrip } from './CompactionStrip.tsx';
import css from './notices.module.css';
import { ReplayStrip } from './ReplayStrip.tsx';
import { Strip } from './Strip.tsx';
import { noticesText } from './text.ts';

const POLL_MS = 1000;

export function ComposerNotices({ session }: { session: string }): ReactNode {
  const text = noticesText.use();
  const { data, error, reload } = useQuery(
    useCallback((signal) => api.call('notices', { session }, signal), [session]),
    POLL_MS,
  );
  if (data === undefined) return null;
  const { compaction, replay, usage } = data;

  return (
    <section className={css.dock} aria-label={text.title}>
      {compaction && <CompactionStrip notice={compaction} offline={error !== undefined} />}
      {replay && <ReplayStrip session={session} notice={replay} onChange={reload} />}
      {usage && (
        <Strip id={usage.id} tone="warning" says={text.usage[usage.kind]}>
          {usage.earlierTokens !== null && (
            <Hint>{text.usage.earlier(usage.earlierTokens.toLocaleString())}</Hint>
          )}
        </Strip>
      )}
    </section>
  );
}
