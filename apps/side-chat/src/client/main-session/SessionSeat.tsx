/** Our seat in a session's header. Only it knows which session is showing, and only it can write to its draft. */
import { useEffect, type ReactNode } from 'react';
import { conversationParts, type SessionSlotProps } from '@dsh-tack/host/client';
import { HeaderButton } from '../panel/HeaderButton.tsx';
import { panel } from '../panel/panel-state.ts';
import { useStore } from '../store.ts';
import { outbox, type Parcel } from './handover.ts';

export function SessionSeat(props: SessionSlotProps): ReactNode {
  const { sessionId } = props;
  // This turns true a render after the session appears, by when the host has restored its stored draft.
  const isSettled = useStore(panel).sessionId === sessionId;
  const parcel = useStore(outbox).parcels.find(({ mainId }) => mainId === sessionId);

  useEffect(() => {
    panel.follow(sessionId);
    return () => panel.follow(undefined);
  }, [sessionId]);

  return (
    <>
      <HeaderButton sessionId={sessionId} />
      {isSettled && parcel && <Delivery {...props} parcel={parcel} />}
    </>
  );
}

function Delivery({ parcel, useInput, inputActions }: SessionSlotProps & { parcel: Parcel }): null {
  const { draft, phase } = useInput((input) => input);

  useEffect(() => {
    // A draft that is being sent is about to be cleared.
    if (phase === 'adjudicating' || phase === 'submitting') return;
    outbox.remove(parcel);
    inputActions.setDraft(draft.trim() === '' ? parcel.text : `${draft}\n\n${parcel.text}`);
    conversationParts().composerCard?.querySelector('textarea')?.focus();
  }, [draft, inputActions, parcel, phase]);

  return null;
}
