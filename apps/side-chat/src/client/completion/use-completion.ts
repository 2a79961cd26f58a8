/** Offers files and sessions after `@`, and commands and skills after `/`, while the focus stays in the text. */
import { useCallback, useId, useState, type RefObject, type TextareaHTMLAttributes } from 'react';
import { useQuery } from '@dsh-tack/ui';
import { commandOf } from '../../commands/names.ts';
import type { Completion } from '../../contract.ts';
import { api } from '../api.ts';
import { useAddress } from '../chat/address.ts';
import type { CompletionsProps } from './Completions.tsx';
import { triggerOf } from './trigger.ts';

interface Completing {
  readonly list: CompletionsProps;
  readonly inputProps: TextareaHTMLAttributes<HTMLTextAreaElement>;
  /** Gives whether the key was the list's. */
  readonly takeKey: (key: string) => boolean;
}

export function useCompletion(input: RefObject<HTMLTextAreaElement>, value: string): Completing {
  const address = useAddress();
  const id = useId();
  const [caret, setCaret] = useState<number>();
  const [dismissed, setDismissed] = useState<string>();
  const [moved, setMoved] = useState<{ items?: Completion[]; to: number }>({ to: 0 });
  const found = caret === undefined || dismissed === value ? undefined : triggerOf(value.slice(0, caret));
  const { trigger, query = '' } = found ?? {};

  const { data, error } = useQuery(
    useCallback(
      async (signal: AbortSignal) =>
        trigger && {
          trigger,
          query,
          items: await api.call('complete', { ...address, trigger, query }, signal),
        },
      [address, trigger, query],
    ),
  );
  // The last list stays until the next has come, so that it does not flicker.
  const items = data && data.trigger === trigger && !error ? data.items : [];
  const active = moved.items === items ? moved.to : 0;

  const pick = ({ insert }: Completion): void => {
    if (!found || !input.current) return;
    input.current.setSelectionRange(found.start, input.current.selectionEnd);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else edits a textarea and keeps its undo.
    document.execCommand('insertText', false, insert);
  };

  const takeKey = (key: string): boolean => {
    const item = items[active];
    if (!item || (key === 'Enter' && commandOf(value))) return false;
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      setMoved({ items, to: (active + (key === 'ArrowDown' ? 1 : items.length - 1)) % items.length });
    } else if (key === 'Escape') setDismissed(value);
    else if (key !== 'Enter' && key !== 'Tab') return false;
    else if (data?.query === query) pick(item);
    return true;
  };

  const followCaret = (): void => setCaret(input.current?.selectionEnd);
  return {
    list: { id, items, active, onPick: pick },
    inputProps: {
      'aria-autocomplete': 'list',
      ...(items.length > 0 && { 'aria-controls': id, 'aria-activedescendant': `${id}-${active}` }),
      onInput: followCaret,
      onSelect: followCaret,
      onBlur: () => setCaret(undefined),
    },
    takeKey,
  };
}
