/** How a compaction stands. Success leaves by itself, and every other ending waits to be closed. */
import type { ReactNode } from 'react';
import { Hint, type Tone } from '@dsh-tack/ui';
import type { CompactionNotice } from '../../notices/contract.ts';
import { Strip } from './Strip.tsx';
import { noticesText } from './text.ts';

const SUCCESS_MS = 8000;

export function CompactionStrip({
  notice,
  offline,
}: {
  notice: CompactionNotice;
  offline: boolean;
}): ReactNode {
  const text = noticesText.use().compaction;
  const { id, code, calls, callsEnded, continued, withoutReasoning } = notice;
  const state = offline && notice.state === 'running' ? 'unknown' : notice.state;
  const looks: Record<typeof state, [Tone, string]> = {
    running: ['busy', calls > 1 ? text.inParts(callsEnded) : text.running],
    completed: ['ok', continued ? text.continued : text.completed],
    failed: ['error', text.failed(text.causes[code ?? ''] ?? code ?? '')],
    cancelled: ['warning', text.cancelled],
    unknown: ['warning', text.unknown],
  };
  const [tone, says] = looks[state];

  return (
    <Strip
      id={`${id} ${state}`}
      tone={tone}
      says={says}
      lifetimeMs={state === 'completed' ? SUCCESS_MS : Infinity}
    >
      {withoutReasoning && (state === 'running' || state === 'completed') && (
        <Hint>{text.withoutReasoning}</Hint>
      )}
    </Strip>
  );
}
