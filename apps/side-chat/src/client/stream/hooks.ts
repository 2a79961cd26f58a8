/** What components read from the page's stream. */
import { useCallback, useEffect, useSyncExternalStore } from 'react';
import type { Badge } from '../../contract.ts';
import type { View } from '../../transcript/view.ts';
import { api } from '../api.ts';
import { PageStream } from './page-stream.ts';

export const stream = new PageStream(api);

export interface LiveChat {
  /** Missing until the host has said what the chat holds. A chat with no question yet has an empty view. */
  readonly view: View | undefined;
  readonly reconnecting: boolean;
  /** A refusal that waiting will not cure. */
  readonly error: Error | undefined;
  readonly retry: () => void;
  /** Puts the rows before `view.first` into the view. */
  readonly loadEarlier: () => Promise<void>;
}

/** The chat is watched while any component uses it, over the one connection. */
export function useChat(chatId: string): LiveChat {
  useEffect(() => stream.watch(chatId), [chatId]);
  const known = useSyncExternalStore(subscribeInBatches, () => stream.chat(chatId));
  const trouble = useSyncExternalStore(stream.subscribe, () => stream.get().trouble);
  return {
    view: known?.view,
    reconnecting: trouble === 'reconnecting',
    error: trouble instanceof Error ? trouble : known?.failure,
    retry: useCallback(() => stream.retry(chatId), [chatId]),
    loadEarlier: useCallback(() => stream.loadEarlier(chatId), [chatId]),
  };
}

/** The view as last heard of, outside a component. */
export function viewOf(chatId: string): View | undefined {
  return stream.chat(chatId)?.view;
}

/** The chats of every session that are working or wait for the user. */
export function useBadges(): readonly Badge[] {
  return useSyncExternalStore(stream.subscribe, () => stream.get().badges);
}

/** The ids of chats that have finished a turn while out of sight. */
export function useUnread(): readonly string[] {
  return useSyncExternalStore(stream.subscribe, () => stream.get().unread);
}

/** A browser allows six connections to a host over all its tabs, so a hidden tab gives its own back. */
export function connectWhileVisible(): () => void {
  const follow = (): void => stream.setPaused(document.hidden);
  follow();
  document.addEventListener('visibilitychange', follow);
  return () => {
    document.removeEventListener('visibilitychange', follow);
    stream.setPaused(true);
  };
}

/** Frames that piled up during a slow render are drawn once. Drawing each would pile up more. */
function subscribeInBatches(listener: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const unsubscribe = stream.subscribe(() => {
    timer ??= setTimeout(() => {
      timer = undefined;
      listener();
    });
  });
  return () => {
    unsubscribe();
    clearTimeout(timer);
  };
}
