/** The messages that the model has not been given yet. Each can still be edited or removed. */
import type { ReactNode } from 'react';
import type { WaitingMessage } from '../../transcript/view.ts';
import { useAddress } from '../chat/address.ts';
import { IconButton } from '../panel/IconButton.tsx';
import css from './composer.module.css';
import { withdraw } from './sending.ts';
import { text } from './text.ts';

export function Waiting({ messages }: { messages: readonly WaitingMessage[] }): ReactNode {
  const words = text.use();
  const { chatId } = useAddress();
  if (messages.length === 0) return null;

  return (
    <ul className={css.waiting} aria-label={words.waiting}>
      {messages.map((message) => (
        <li key={message.id}>
          <small>{words.deliveries[message.delivery]}</small>
          <span>
            {message.text || message.quote || message.attachments.map(({ name }) => name).join(', ')}
          </span>
          {(['edit', 'remove'] as const).map((then) => (
            <IconButton
              key={then}
              icon={then === 'edit' ? 'pencil' : 'close'}
              label={words[then]}
              // The next message moves under the pointer, where the second half of a double click would land.
              onClick={({ detail }) => detail <= 1 && withdraw(chatId, message, then)}
            />
          ))}
        </li>
      ))}
    </ul>
  );
}
