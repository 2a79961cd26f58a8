/** What this chat alone has used, on one line that opens the whole account. */
import { memo, useRef, useState, type ReactNode } from 'react';
import { useSettings } from '@dsh-tack/ui';
import type { SideChatSettings } from '../../settings.ts';
import type { Usage } from '../../transcript/view.ts';
import { figuresOf, shortCount } from './figures.ts';
import { text } from './text.ts';
import css from './usage.module.css';
import { UsageDialog } from './UsageDialog.tsx';

export const UsageDock = memo(function UsageDock({ usage }: { usage: Usage }): ReactNode {
  const words = text.use();
  const settings = useSettings<SideChatSettings>('side-chat');
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const { tokens, cacheShare, contextShare, speed } = figuresOf(usage);
  const atLeast = usage.unreportedRequests > 0 ? '≥' : '';
  const detailed = settings.value?.usage === 'detailed';

  const parts = [
    tokens === undefined ? words.unreported : words.tokens(atLeast + shortCount(tokens)),
    ...(detailed
      ? [
          cacheShare && words.cached(cacheShare),
          contextShare && words.context(contextShare),
          words.turnsAndSteps(usage),
          speed && words.perSecond(speed),
        ]
      : []),
  ];

  return (
    <>
      <button
        ref={button}
        type="button"
        className={css.dock}
        title={words.title}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {parts.filter(Boolean).join(' · ')}
      </button>
      {open && (
        <UsageDialog
          usage={usage}
          settings={settings}
          onClose={() => {
            setOpen(false);
            button.current?.focus();
          }}
        />
      )}
    </>
  );
});
