/** Stored chats. They are read again when a badge changes, which is when their order and states do. */
import { useCallback, useEffect, useRef } from 'react';
import { useQuery, type Query } from '@dsh-tack/ui';
import type { ChatSummary } from '../../contract.ts';
import { api } from '../api.ts';
import { useBadges } from '../stream/hooks.ts';

export function useChatList({ search, mainId }: { search?: string; mainId?: string }): Query<ChatSummary[]> {
  const list = useQuery(
    useCallback((signal) => api.call('list', { search, mainId }, signal), [search, mainId]),
  );
  const { reload } = list;
  const badges = useBadges();
  const badgesRead = useRef(badges);

  useEffect(() => {
    if (badgesRead.current !== badges) reload();
    badgesRead.current = badges;
  }, [badges, reload]);

  return list;
}
