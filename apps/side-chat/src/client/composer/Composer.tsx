/** Where a question is put together: its quote, files and words, and the model that it goes to. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { memo, type MouseEvent, type ReactNode, type RefObject } from 'react';
import { AttachButton, DraftFiles } from '../attachments/DraftFiles.tsx';
import { useAddress } from '../chat/address.ts';
import { IconButton } from '../panel/IconButton.tsx';
import { ModelPicker } from '../pickers/ModelPicker.tsx';
import type { Choices } from '../pickers/use-choices.ts';
import { useStore } from '../store.ts';
import css from './composer.module.css';
import { draftOf } from './drafts.ts';
import { isEmpty } from './message.ts';
import { QuestionInput } from './QuestionInput.tsx';
import { sendDraft, stop } from './sending.ts';
import { text } from './text.ts';

interface ComposerProps {
  readonly input: RefObject<HTMLTextAreaElement>;
  readonly working: boolean;
  readonly choices: Choices;
}

export const Composer = memo(function Composer({ input, working, choices }: ComposerProps): ReactNode {
  const words = text.use();
  const address = useAddress();
  const draft = draftOf(address.chatId);
  const { message, reading } = useStore(draft);
  const empty = isEmpty(message);

  const pressed = (action: () => void) => (event: MouseEvent) => {
    input.current?.focus();
    // Send turns into Stop, which the second half of a double click must not press.
    if (event.detail <= 1) action();
  };

  return (
    <div className={css.composer}>
      {message.quote !== '' && (
        <div className={css.quote}>
          <blockquote>{message.quote}</blockquote>
          <IconButton
            icon="close"
            label={words.removeQuote}
            onClick={pressed(() => draft.edit({ quote: '' }))}
          />
        </div>
      )}
      <DraftFiles draft={draft} />
      <QuestionInput input={input} placeholder={working ? words.followUp : words.placeholder} />
      <div className={css.tools}>
        <AttachButton draft={draft} />
        <ModelPicker choices={choices} />
        {working && !empty && (
          <Button
            size="sm"
            className={css.steer}
            title={words.steerHint}
            onClick={pressed(() => sendDraft(address, 'steer'))}
          >
            {words.steer}
          </Button>
        )}
        {working && (
          <IconButton
            icon="stop"
            label={words.stop}
            variant={empty ? 'primary' : 'outline'}
            onClick={pressed(() => stop(address.chatId))}
          />
        )}
        {!(working && empty) && (
          <IconButton
            icon="send"
            label={working ? words.queue : words.send}
            variant="primary"
            disabled={empty || reading > 0}
            onClick={pressed(() => sendDraft(address, 'queue'))}
          />
        )}
      </div>
    </div>
  );
});
