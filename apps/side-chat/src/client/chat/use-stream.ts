/** Keeps the shown chat current over the page's one stream, reconnecting from its cursor. */
import { useEffect, useState, useSyncExternalStore } from 'react';
import { RouteError } from '@dsh-tack/host/client';
import { api } from '../api.ts';
import type { PageChat } from './page-chat.ts';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
const PASSING_TROUBLES = new Set(['offline', 'starting']);

export interface Stream {
  readonly reconnecting: boolean;
  /** A refusal that waiting will not cure. */
  readonly error: Error | undefined;
  readonly retry: () => void;
}

export function useStream(chat: PageChat): Stream {
  const [trouble, setTrouble] = useState<Error | 'reconnecting'>();
  const [round, setRound] = useState(0);
  // A browser allows six connections to a host over all its tabs, so a hidden tab gives its own back.
  const hidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);

  useEffect(() => {
    if (hidden) return undefined;
    const closed = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    let delayMs = FIRST_RETRY_MS;

    const follow = async (): Promise<void> => {
      try {
        const chats = [{ chatId: chat.address.chatId, cursor: chat.get().cursor }];
        for await (const { updates } of api.stream('watch', { chats }, closed.signal)) {
          // Frames that were already read must not be applied beside those of the next stream.
          if (closed.signal.aborted) return;
          for (const { update } of updates) chat.receive(update);
          setTrouble(undefined);
          delayMs = FIRST_RETRY_MS;
        }
      } catch (error) {
        if (error instanceof RouteError && !PASSING_TROUBLES.has(error.code)) {
          setTrouble(error);
          return;
        }
      }
      if (closed.signal.aborted) return;
      setTrouble('reconnecting');
      timer = setTimeout(() => void follow(), delayMs);
      delayMs = Math.min(2 * delayMs, LONGEST_RETRY_MS);
    };

    void follow();
    return () => {
      closed.abort();
      clearTimeout(timer);
    };
  }, [chat, hidden, round]);

  return {
    reconnecting: trouble === 'reconnecting',
    error: trouble === 'reconnecting' ? undefined : trouble,
    retry: () => setRound(round + 1),
  };
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}
