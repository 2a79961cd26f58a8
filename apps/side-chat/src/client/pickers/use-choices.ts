/** A chat's mode, model and history. They are part of the draft until its first question, and the host's after. */
import { useCallback, useEffect, useMemo } from 'react';
import { useQuery } from '@dsh-tack/ui';
import type { Preview } from '../../contract.ts';
import type { Setup } from '../../transcript/view.ts';
import { api } from '../api.ts';
import type { Address } from '../chat/address.ts';
import { draftOf } from '../composer/drafts.ts';
import { useStore } from '../store.ts';

/** Main goes on while the user thinks, and its size and model with it. */
const PREVIEW_REFRESH_MS = 5000;

type Chosen = Omit<Setup, 'title'>;

export interface Choices {
  /** Missing while it is being loaded. */
  readonly chosen: Chosen | undefined;
  /** Only before the first question. */
  readonly preview: Preview | undefined;
  readonly error: Error | undefined;
  readonly choose: (change: Partial<Chosen>) => void;
}

/** `setup` is `null` for a chat with no question, and missing while that is not known. */
export function useChoices({ chatId, mainId }: Address, setup: Setup | null | undefined): Choices {
  const draft = draftOf(chatId);
  const { start } = useStore(draft);
  const unasked = setup === null;
  const { data: preview, error } = useQuery(
    useCallback(
      async (signal: AbortSignal) => (unasked ? api.call('preview', { mainId }, signal) : undefined),
      [unasked, mainId],
    ),
    unasked ? PREVIEW_REFRESH_MS : undefined,
  );

  useEffect(() => {
    if (setup) draft.forgetChoices();
  }, [draft, setup]);

  return useMemo(() => {
    const planned = preview && {
      mode: start?.mode ?? preview.mode,
      model: start?.model ?? preview.model,
      history: start?.history ?? preview.history,
    };
    const choose = (change: Partial<Chosen>): void => {
      if (setup) draft.attempt(() => api.call('configure', { chatId, ...change }));
      else draft.choose(change);
    };
    return { chosen: setup ?? planned, preview, error, choose };
  }, [chatId, draft, setup, start, preview, error]);
}
