/** Opens and closes the panel. It also tells the panel which session is shown, as only its slot knows that. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useEffect, type ReactNode } from 'react';
import { Icon } from '../icons.tsx';
import { useStore } from '../store.ts';
import { text } from '../text.ts';
import { panel } from './panel-state.ts';
import css from './panel.module.css';

export const HEADER_BUTTON_ID = 'tack-side-chat-button';

export function HeaderButton({ sessionId }: { sessionId: string }): ReactNode {
  const words = text.use();
  const isOpen = useStore(panel).shows !== 'nothing';

  useEffect(() => {
    panel.follow(sessionId);
    return () => panel.follow(undefined);
  }, [sessionId]);

  return (
    <Button
      id={HEADER_BUTTON_ID}
      variant="outline"
      size="sm"
      className={css.opener}
      icon={<Icon name="panel" />}
      aria-label={words.sideChat}
      aria-expanded={isOpen}
      onClick={() => panel.show(isOpen ? 'nothing' : 'chat')}
    >
      <span className={css.openerLabel}>{words.sideChat}</span>
    </Button>
  );
}
