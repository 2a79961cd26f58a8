/** Turns the page to a session. */
import type { ClientContext } from './slots.ts';

/** A session that was just made reaches the page's list by another connection, a little later. */
const LISTING_MS = 5000;

interface Sessions {
  readonly list: {
    getSnapshot(): { readonly byId: Readonly<Record<string, unknown>> };
    subscribe(listener: () => void): () => void;
  };
  open?(sessionId: string): void;
}

/** Gives false if the page does not list the session, or the host offers no way to open one. */
export async function showSession(ctx: ClientContext, sessionId: string): Promise<boolean> {
  const sessions = ctx.get('sessions') as Sessions | undefined;
  if (!sessions?.open || !(await listed(sessions, sessionId))) return false;
  sessions.open(sessionId);
  return true;
}

function listed({ list }: Sessions, sessionId: string): Promise<boolean> {
  return new Promise((resolve) => {
    const settle = (found: boolean): void => {
      clearTimeout(timer);
      unsubscribe();
      resolve(found);
    };
    const check = (): void => {
      if (Object.hasOwn(list.getSnapshot().byId, sessionId)) settle(true);
    };
    const timer = setTimeout(settle, LISTING_MS, false);
    const unsubscribe = list.subscribe(check);
    check();
  });
}
