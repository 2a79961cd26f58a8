/** A model's Markdown in the host's renderer, a piece at a time so that no length of it blocks the page. */
import { MarkdownText } from '@deepseek-ai/dsh-client-ui-primitives';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import css from './markdown.module.css';
import { isCode, piecesOf } from './pieces.ts';
import { text } from './text.ts';

/** The host's streaming form leaves out the syntax colours, which cost too much for more code than this. */
const MAX_COLOURED_LENGTH = 4000;

export function Markdown({ source, streaming = false }: { source: string; streaming?: boolean }): ReactNode {
  const { markdown } = text.use();
  const pieces = useMemo(() => piecesOf(source), [source]);
  const [allowed, setAllowed] = useState(2);
  // One spare, so that the next piece of an arriving answer does not wait for its turn.
  const wantsMore = allowed <= pieces.length;

  useEffect(() => {
    if (!wantsMore) return undefined;
    const timer = setTimeout(() => setAllowed(allowed + 1));
    return () => clearTimeout(timer);
  }, [allowed, wantsMore]);

  return (
    <div className={css.markdown}>
      {pieces.slice(0, allowed).map((piece, index) => (
        <MarkdownText
          key={index}
          text={piece}
          streaming={
            (streaming && index === pieces.length - 1) ||
            (piece.length > MAX_COLOURED_LENGTH && isCode(piece))
          }
          {...markdown}
        />
      ))}
    </div>
  );
}
