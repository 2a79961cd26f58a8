/** The panel as a window that floats beside the conversation. The rest of the page stays usable. */
import { useId, useMemo, type ReactNode } from 'react';
import { Icon } from '../icons.tsx';
import { Contents } from '../panel/Contents.tsx';
import { Panel } from '../panel/Panel.tsx';
import { text } from '../panel/text.ts';
import { EDGES } from './geometry.ts';
import css from './overlay.module.css';
import { usePlacement } from './use-placement.ts';

export function Overlay({ sessionId }: { sessionId: string }): ReactNode {
  const words = text.use();
  const { box, dragging, onKeyDown, reset } = usePlacement(sessionId);
  const hintId = useId();
  // A drag must not draw the chat again.
  const contents = useMemo(() => <Contents />, []);

  const handle = (
    <button
      type="button"
      className={css.handle}
      aria-label={words.moveOrResize}
      aria-describedby={hintId}
      onKeyDown={onKeyDown}
      onDoubleClick={reset}
      {...dragging()}
    >
      <Icon name="grip" />
      <span className={css.name}>{words.sideChat}</span>
      <span id={hintId} className={css.hint}>
        {words.moveHint}
      </span>
    </button>
  );

  return (
    <div className={css.overlay} style={box}>
      <Panel heading={handle}>{contents}</Panel>
      {EDGES.map((edge) => (
        <div key={edge} className={css.edge} data-edge={edge} {...dragging(edge)} />
      ))}
    </div>
  );
}
