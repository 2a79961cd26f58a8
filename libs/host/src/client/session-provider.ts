/** Which provider a session's model picker shows. It is not injected, since a host may lack it. */
import type { ClientContext } from './slots.ts';

/** For React's `useSyncExternalStore`. */
export interface SessionProvider {
  readonly subscribe: (listener: () => void) => () => void;
  /** Null while the picker is loading, and undefined on a host that does not tell. */
  readonly get: () => string | null | undefined;
}

interface Directories {
  directoryFor?(sessionId: string): {
    readonly store: {
      subscribe(listener: () => void): () => void;
      getSnapshot(): { readonly current: { readonly provider: string } | null };
    };
  };
}

export function sessionProvider(ctx: ClientContext, sessionId: string): SessionProvider {
  const directories = ctx.get('modelDirectories') as Directories | undefined;
  const store = directories?.directoryFor?.(sessionId).store;
  if (store === undefined) return { subscribe: () => () => undefined, get: () => undefined };
  return {
    subscribe: (listener) => store.subscribe(listener),
    get: () => store.getSnapshot().current?.provider ?? null,
  };
}
