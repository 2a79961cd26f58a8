/** The text of a question. Enter sends or queues it, with Ctrl or ⌘ it steers, and with Shift it breaks the line. */
import {
  useLayoutEffect,
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { attachFiles } from '../attachments/attach.ts';
import { useAddress } from '../chat/address.ts';
import { Completions } from '../completion/Completions.tsx';
import { useCompletion } from '../completion/use-completion.ts';
import { isComposing } from '../is-composing.ts';
import { useStore } from '../store.ts';
import { draftOf } from './drafts.ts';
import { sendDraft } from './sending.ts';
import { text } from './text.ts';

export function QuestionInput(props: {
  input: RefObject<HTMLTextAreaElement>;
  placeholder: string;
}): ReactNode {
  const { input, placeholder } = props;
  const words = text.use();
  const address = useAddress();
  const draft = draftOf(address.chatId);
  const value = useStore(draft).message.text;
  const completion = useCompletion(input, value);

  useLayoutEffect(() => {
    if (!input.current) return;
    input.current.style.height = 'auto';
    if (value !== '') input.current.style.height = `${input.current.scrollHeight}px`;
  }, [input, value]);

  // A restored draft is continued at its end.
  useLayoutEffect(() => {
    input.current?.setSelectionRange(input.current.value.length, input.current.value.length);
  }, [input]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (isComposing(event) || event.shiftKey) return;
    if (completion.takeKey(event.key)) {
      event.preventDefault();
      return;
    }
    if (event.key !== 'Enter') return;
    event.preventDefault();
    sendDraft(address, event.ctrlKey || event.metaKey ? 'steer' : 'queue');
  };

  const onPaste = (event: ClipboardEvent): void => {
    const { files, types } = event.clipboardData;
    // Office programs put a picture of the copied text beside the text itself.
    if (files.length === 0 || (types.includes('text/html') && types.includes('text/plain'))) return;
    event.preventDefault();
    attachFiles(draft, [...files]);
  };

  return (
    <>
      <Completions {...completion.list} />
      <textarea
        ref={input}
        rows={1}
        aria-label={words.question}
        placeholder={placeholder}
        value={value}
        onChange={(event) => draft.edit({ text: event.target.value })}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
        {...completion.inputProps}
      />
    </>
  );
}
