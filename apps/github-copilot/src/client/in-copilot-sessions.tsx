/** Mounts a part of the composer only while the session's model is Copilot's, so that others never poll for it. */
import { useMemo, useSyncExternalStore, type ComponentType, type ReactNode } from 'react';
import { sessionProvider, type ClientContext } from '@dsh-tack/host/client';
import { ROUTE } from '../models/picker.ts';

export function inCopilotSessions(
  ctx: ClientContext,
  Part: ComponentType<{ session: string }>,
): (props: { sessionId: string }) => ReactNode {
  return function InCopilotSession({ sessionId }) {
    const provider = useMemo(() => sessionProvider(ctx, sessionId), [sessionId]);
    const route = useSyncExternalStore(provider.subscribe, provider.get);
    return route === ROUTE || route === undefined ? <Part key={sessionId} session={sessionId} /> : null;
  };
}
