/** A chat opens on its last rows. Earlier ones are fetched and drawn, a few at a time, as the reader nears them. */
import { useEffect, useRef, useState, type RefObject } from 'react';
import { useAction } from '@dsh-tack/ui';
import type { Page } from '../../transcript/view.ts';

const ROWS_AT_FIRST = 6;
const ROWS_AT_A_TIME = 4;

interface DrawnRows {
  /** The index of the first row to draw. */
  readonly from: number;
  /** For an element above the rows, directly inside the scroller. */
  readonly edge: RefObject<HTMLDivElement>;
  readonly error: Error | undefined;
  readonly retry: () => void;
}

export function useDrawnRows({ first, rows }: Page, loadEarlier: () => Promise<void>): DrawnRows {
  const [wanted, setWanted] = useState(first + rows.length - ROWS_AT_FIRST);
  const { run, busy, error } = useAction();
  const edge = useRef<HTMLDivElement>(null);
  // A snapshot can replace the rows with later ones, or with fewer.
  const from = Math.max(first, Math.min(wanted, first + rows.length - ROWS_AT_FIRST));

  const drawMore = useRef<() => void>();
  useEffect(() => {
    drawMore.current = () => {
      setWanted(from - ROWS_AT_A_TIME);
      if (from === first) run(loadEarlier);
    };
  });

  useEffect(() => {
    if (!edge.current || from === 0 || busy || error) return undefined;
    const observer = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting && drawMore.current?.(),
      {
        root: edge.current.parentElement,
        rootMargin: '200% 0px',
      },
    );
    observer.observe(edge.current);
    return () => observer.disconnect();
  }, [from, busy, error]);

  return { from, edge, error, retry: () => run(loadEarlier) };
}
