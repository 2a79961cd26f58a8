/** One call in the chat: a line that says what it does, which opens into its card. */
import { DisclosureRow, IconBranchOutline16, StateDot } from '@deepseek-ai/dsh-client-ui-primitives';
import { useMemo, useState, type ReactNode } from 'react';
import { showBidiControls } from '@dsh-tack/ui';
import type { ToolCall } from '@dsh-tack/host/client';
import { outcomeOf } from '../../cards/outcome.ts';
import { targetOf } from '../../cards/title.ts';
import { joined } from '../../results/text.ts';
import css from './cards.module.css';
import { ResultCard } from './ResultCard.tsx';
import { cardText } from './text.ts';

const DOTS = { running: 'ongoing', failed: 'error', stopped: 'warning', unknown: 'warning' } as const;

export function CallRow({ call }: { call: ToolCall }): ReactNode {
  const text = cardText.use();
  const [isOpen, setOpen] = useState(false);
  const target = useMemo(() => showBidiControls(targetOf(call.rawArguments)), [call.rawArguments]);
  const state = call.state === 'done' ? outcomeOf(call.text) : call.state;
  return (
    <div data-github-call={call.name}>
      <DisclosureRow
        icon={state === 'done' ? <IconBranchOutline16 size={14} /> : <StateDot state={DOTS[state]} />}
        title="GitHub"
        collapsedContent={
          <span className={css.summary}>
            {joined(' · ', text.states[state], text.action(call.name), target)}
          </span>
        }
        open={isOpen}
        onToggle={() => setOpen(!isOpen)}
        expandable
        expandOnRowClick
        keepContentWhenOpen
      >
        <ResultCard call={call} />
      </DisclosureRow>
    </div>
  );
}
