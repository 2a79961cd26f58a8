/** Every figure of a chat's usage, exactly, and the choice of how much the dock shows. */
import { Button, Modal } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';
import type { SettingsEditor } from '@dsh-tack/settings/client';
import { Hint, SaveStatus, SwitchField } from '@dsh-tack/ui';
import type { SideChatSettings } from '../../settings.ts';
import type { Usage } from '../../transcript/view.ts';
import { figuresOf } from './figures.ts';
import { text } from './text.ts';
import css from './usage.module.css';

interface UsageDialogProps {
  readonly usage: Usage;
  readonly settings: SettingsEditor<SideChatSettings>;
  readonly onClose: () => void;
}

export function UsageDialog({ usage, settings, onClose }: UsageDialogProps): ReactNode {
  const words = text.use();
  const { tokens, cacheShare, contextShare, speed } = figuresOf(usage);
  const exact = (count: number | null | undefined): string | undefined => count?.toLocaleString('en');
  const billed = (count: number): string | undefined => (tokens === undefined ? undefined : exact(count));
  const context =
    contextShare && `${exact(usage.contextTokens)} / ${exact(usage.contextWindow)} (${contextShare})`;

  const figures: Record<keyof typeof words.figures, string | undefined> = {
    uncached: billed(usage.uncachedInputTokens),
    cacheRead: billed(usage.cacheReadTokens),
    cacheWrite: billed(usage.cacheWriteTokens),
    output: billed(usage.outputTokens),
    total: exact(tokens),
    cacheShare,
    context: context ?? exact(usage.contextTokens),
    turns: exact(usage.turns),
    steps: exact(usage.steps),
    speed,
  };

  return (
    <Modal
      open
      title={words.title}
      description={words.scope}
      closeLabel={words.close}
      onClose={onClose}
      footer={
        <Button variant="primary" autoFocus onClick={onClose}>
          {words.done}
        </Button>
      }
    >
      <div className={css.account}>
        <dl>
          {Object.entries(figures).map(([name, value]) => (
            <div key={name}>
              <dt>{words.figures[name as keyof typeof figures]}</dt>
              <dd>{value ?? words.unknown}</dd>
            </div>
          ))}
        </dl>
        {usage.unreportedRequests > 0 && <Hint>{words.lowerBound(usage.unreportedRequests)}</Hint>}
        {settings.value && (
          <SwitchField
            label={words.detailed}
            value={settings.value.usage === 'detailed'}
            onChange={(on) => void settings.set(['usage'], on ? 'detailed' : 'compact')}
          />
        )}
        <SaveStatus editor={settings} />
      </div>
    </Modal>
  );
}
