/** The inside of one chat: its messages, what it waits for, and its composer. */
import { useCallback, useEffect, useMemo, useRef, type ReactNode } from 'react';
import { Status } from '@dsh-tack/ui';
import { EMPTY_VIEW, holdsQuestion } from '../../transcript/view.ts';
import { attachFiles } from '../attachments/attach.ts';
import { useFileDrop } from '../attachments/use-file-drop.ts';
import { Prompt } from '../cards/Prompt.tsx';
import { Composer } from '../composer/Composer.tsx';
import { draftOf } from '../composer/drafts.ts';
import { askAgain } from '../composer/sending.ts';
import { Waiting } from '../composer/Waiting.tsx';
import { HistoryChoice } from '../pickers/HistoryChoice.tsx';
import { ModeSwitch } from '../pickers/ModeSwitch.tsx';
import { useChoices } from '../pickers/use-choices.ts';
import { useStore } from '../store.ts';
import { useChat } from '../stream/index.ts';
import { Transcript } from '../transcript/Transcript.tsx';
import { UsageDock } from '../usage/UsageDock.tsx';
import { AddressContext, type Address } from './address.ts';
import { Behind } from './Behind.tsx';
import css from './chat.module.css';
import { Invitation } from './Invitation.tsx';
import { Refusal } from './Refusal.tsx';
import { text } from './text.ts';

export function Chat({ chatId, mainId }: Address): ReactNode {
  const words = text.use();
  const address = useMemo(() => ({ chatId, mainId }), [chatId, mainId]);
  const live = useChat(chatId);
  const view = live.view ?? EMPTY_VIEW;
  const { activity, prompts, setup } = view;
  const draft = draftOf(chatId);
  const { outgoing, inDoubt, reading, error } = useStore(draft);
  const choices = useChoices(address, live.view?.setup);
  const input = useRef<HTMLTextAreaElement>(null);
  const { zone, dropping } = useFileDrop(useCallback((files) => attachFiles(draft, files), [draft]));

  useEffect(() => {
    if (reading > 0) return;
    for (const { id } of [...outgoing, ...inDoubt]) if (holdsQuestion(view, id)) draft.arrived(id);
  }, [draft, view, outgoing, inDoubt, reading]);

  const sending = outgoing.find(({ id }) => !holdsQuestion(view, id));
  const blank = setup === null && view.rows.length === 0 && outgoing.length === 0;

  return (
    <AddressContext.Provider value={address}>
      <div ref={zone} className={css.chat}>
        {live.view && blank && (
          <Invitation>
            <HistoryChoice choices={choices} />
          </Invitation>
        )}
        {live.view && !blank && (
          <Transcript
            view={view}
            sending={sending}
            loadEarlier={live.loadEarlier}
            onAskAgain={() => askAgain(address, view)}
          />
        )}
        <div className={css.foot}>
          <div className={css.notices}>
            {!live.view && !live.error && !live.reconnecting && <Status tone="busy">{words.loading}</Status>}
            {live.reconnecting && <Status tone="warning">{words.reconnecting}</Status>}
            <Refusal error={live.error} onRetry={live.retry} />
            {prompts.length === 0 && <Behind behind={view.behind} activity={activity} />}
            <Waiting messages={view.waiting} />
            <Prompt prompts={prompts} onReplied={() => input.current?.focus()} />
          </div>
          <Refusal error={error} />
          <Composer input={input} working={activity !== 'idle'} choices={choices} />
          <div className={css.dock}>
            <ModeSwitch choices={choices} />
            {setup && <UsageDock usage={view.usage} />}
          </div>
        </div>
        {dropping && <p className={css.drop}>{words.dropHere}</p>}
      </div>
    </AddressContext.Provider>
  );
}
