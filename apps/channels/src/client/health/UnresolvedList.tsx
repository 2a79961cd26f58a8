/** The tasks and replies of a binding that did not come to a clean end, each with its way out. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useId, useState, type ReactNode } from 'react';
import { Confirmation, Disclosure, ErrorNotice, Hint, Row, useAction } from '@dsh-tack/ui';
import type { BindingStatus, Unresolved } from '../../contract.ts';
import { api } from '../host.ts';
import { timeOf } from '../time.ts';
import css from './health.module.css';
import { healthWords } from './words.ts';

type Settle = (operation: 'resend' | 'discard', itemIds: string[]) => Promise<void>;

interface UnresolvedListProps {
  readonly status: BindingStatus;
  readonly onChange: () => void;
}

export function UnresolvedList({ status, onChange }: UnresolvedListProps): ReactNode {
  const text = healthWords.use();
  // Only what was on show when the user asked is discarded, not what turns up meanwhile.
  const [doomed, setDoomed] = useState<string[]>();
  const items = status.unresolved;
  if (items.length === 0) return null;

  const settle: Settle = async (operation, itemIds) => {
    await api.call(operation, { bindingId: status.id, itemIds });
    setDoomed(undefined);
    onChange();
  };

  return (
    <Disclosure summary={text.unresolved(items.length)} isNeeded>
      {status.state === 'stopped' && <Hint>{text.resentAtStart}</Hint>}
      <ul className={css.items}>
        {items.map((item) => (
          <Item key={item.id} item={item} settle={settle} />
        ))}
      </ul>
      {doomed && (
        <Confirmation
          question={text.discardThese(doomed.length)}
          yes={text.discardAll}
          onYes={() => settle('discard', doomed)}
          onCancel={() => setDoomed(undefined)}
        />
      )}
      {!doomed && items.length > 1 && (
        <Row>
          <Button variant="outline" size="sm" onClick={() => setDoomed(items.map(({ id }) => id))}>
            {text.discardAll}
          </Button>
        </Row>
      )}
    </Disclosure>
  );
}

function Item({ item, settle }: { item: Unresolved; settle: Settle }): ReactNode {
  const text = healthWords.use();
  const action = useAction();
  const descriptionId = useId();
  const { id, state, at, chatId, excerpt, reason, canResend } = item;
  const { what, advice } = text.items[state];

  const buttonFor = (operation: 'resend' | 'discard'): ReactNode => (
    <Button
      variant="outline"
      size="sm"
      aria-describedby={descriptionId}
      onClick={() => action.run(() => settle(operation, [id]))}
    >
      {text[operation]}
    </Button>
  );

  return (
    <li className={css.item}>
      <div id={descriptionId}>
        <strong>{what}</strong> <q>{excerpt}</q>
        <Hint>{[timeOf(at), text.inChat(chatId), reason ?? []].flat().join(' · ')}</Hint>
        <Hint>{canResend || state === 'waiting' ? advice : text.askAgain}</Hint>
      </div>
      <Row>
        {canResend && buttonFor('resend')}
        {buttonFor('discard')}
      </Row>
      <ErrorNotice error={action.error} />
    </li>
  );
}
