/** A call that needs the user's consent. Nothing that it would be given is cut off or drawn out of order. */
import { Button, DiffBlock } from '@deepseek-ai/dsh-client-ui-primitives';
import { useMemo, type ReactNode } from 'react';
import { showBidiControls } from '@dsh-tack/ui';
import type { Reply } from '../../contract.ts';
import type { ApprovalCard } from '../../transcript/view.ts';
import { Folded, Verbatim } from '../transcript/Folded.tsx';
import css from './cards.module.css';
import { text } from './text.ts';

export function Approval({ card, reply }: { card: ApprovalCard; reply: (reply: Reply) => void }): ReactNode {
  const words = text.use();
  const {
    reason,
    input,
    card: drawn,
  } = useMemo(() => JSON.parse(showBidiControls(JSON.stringify(card))) as ApprovalCard, [card]);
  const whole = input === null ? <p>{words.unknownArguments}</p> : <Arguments json={input} />;

  return (
    <>
      <div className={css.body} tabIndex={0}>
        <p>{reason || words.modeAsks}</p>
        {drawn?.kind === 'diff' ? (
          <>
            <DiffBlock diffs={drawn.diffs} />
            <Folded summary={words.arguments}>{whole}</Folded>
          </>
        ) : (
          whole
        )}
      </div>
      <div className={css.buttons}>
        {(['refuse', 'allow'] as const).map((kind) => (
          <Button
            key={kind}
            size="sm"
            variant={kind === 'allow' ? 'primary' : 'outline'}
            // The second half of a double click must not decide the next card.
            onClick={({ detail }) => detail <= 1 && reply({ kind })}
          >
            {words[kind]}
          </Button>
        ))}
      </div>
    </>
  );
}

/** Each in a box of its own, so that a script reads as it will run and no value can pass for another. */
function Arguments({ json }: { json: string }): ReactNode {
  const input: unknown = JSON.parse(json);
  if (typeof input !== 'object' || input === null) return <Verbatim>{json}</Verbatim>;
  return (
    <dl>
      {Object.entries(input).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <Verbatim>{typeof value === 'string' ? value : JSON.stringify(value, null, 2)}</Verbatim>
          </dd>
        </div>
      ))}
    </dl>
  );
}
