/** What the host refused, in the user's language. */
import type { ReactNode } from 'react';
import { ErrorNotice } from '@dsh-tack/ui';
import { text } from './text.ts';

export function Refusal(props: { error: Error | undefined; onRetry?: () => void }): ReactNode {
  return <ErrorNotice {...props} messages={text.use().errors} />;
}
