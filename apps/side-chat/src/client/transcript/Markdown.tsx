/** A model's Markdown in the host's renderer, a piece at a time so that no length of it blocks the page. */
import { MarkdownText } from '@deepseek-ai/dsh-client-ui-primitives';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import css from './markdown.module.css';
import { isCode, nextToDraw, piecesOf } from './pieces.ts';
import { text } from './text.ts';

/** The host's streaming form leaves out the syntax colours, which cost too much for more code than this. */
const MAX_COLOURED_LENGTH = 4000;

export function Markdown({ source, streaming = false }: { source: string; streaming?: boolean }): ReactNode {
  const { markdown } = text.use();
  const pieces = useMemo(() => piecesOf(source), [source]);
  const drawn = useDrawnPieces(pieces);

  return (
    <div className={css.markdown}>
      {drawn.map((piece, index) => (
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

function useDrawnPieces(pieces: readonly string[]): readonly string[] {
  const [last, setLast] = useState(() => ({ of: pieces, drawn: nextToDraw([], pieces) }));
  const now = last.of === pieces ? last : { of: pieces, drawn: nextToDraw(last.drawn, pieces) };
  if (now !== last) setLast(now);
  const isBehind = pieces.some((piece, index) => piece !== now.drawn[index]);

  useEffect(() => {
    if (!isBehind) return undefined;
    const timer = setTimeout(() => setLast(({ of, drawn }) => ({ of, drawn: nextToDraw(drawn, of) })));
    return () => clearTimeout(timer);
  }, [isBehind, last]);
  return now.drawn;
}
