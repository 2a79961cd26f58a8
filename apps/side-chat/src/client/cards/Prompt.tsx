/** What the agent waits for, one card at a time. It never takes the focus, which may be in mid-sentence. */
import type { ReactNode } from 'react';
import { useAction } from '@dsh-tack/ui';
import type { Reply } from '../../contract.ts';
import type { PromptCard } from '../../transcript/view.ts';
import { api } from '../api.ts';
import { useAddress } from '../chat/address.ts';
import { Refusal } from '../chat/Refusal.tsx';
import { Approval } from './Approval.tsx';
import css from './cards.module.css';
import { Questions } from './Questions.tsx';
import { text } from './text.ts';

export function Prompt({
  prompts,
  onReplied,
}: {
  prompts: readonly PromptCard[];
  onReplied: () => void;
}): ReactNode {
  const [card] = prompts;
  return card && <Card key={card.promptId} card={card} more={prompts.length - 1} onReplied={onReplied} />;
}

function Card({
  card,
  more,
  onReplied,
}: {
  card: PromptCard;
  more: number;
  onReplied: () => void;
}): ReactNode {
  const words = text.use();
  const { chatId } = useAddress();
  const { run, error } = useAction();
  const title = card.kind === 'approval' ? words.allowTool(card.toolName) : words.asks;

  const reply = (reply: Reply): void => {
    onReplied();
    run(() => api.call('answer', { chatId, promptId: card.promptId, reply }));
  };

  return (
    <section className={css.card} aria-label={title}>
      <h3>
        <span role="status">{title}</span>
        {more > 0 && <small>{words.more(more)}</small>}
      </h3>
      {card.kind === 'approval' ? (
        <Approval card={card} reply={reply} />
      ) : (
        <Questions card={card} reply={reply} />
      )}
      <Refusal error={error} />
    </section>
  );
}
