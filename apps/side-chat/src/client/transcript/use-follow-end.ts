/**
 * Keeps a scroller at its end as it fills, unless the user has scrolled up to read.
 * Then it keeps the row that they are reading in place, which Safari would not, nor any browser at the very top.
 */
import { useCallback, useLayoutEffect, useRef, useState, type RefObject } from 'react';

const NEAR_END_PIXELS = 8;

interface FollowEnd {
  /** Its last child holds the rows. */
  readonly scroller: RefObject<HTMLDivElement>;
  readonly away: boolean;
  readonly rejoin: () => void;
}

export function useFollowEnd(): FollowEnd {
  const ref = useRef<HTMLDivElement>(null);
  const reading = useRef<{ row: HTMLElement; top: number }>();
  const [away, setAway] = useState(false);

  useLayoutEffect(() => {
    const scroller = ref.current;
    const rows = scroller?.lastElementChild;
    if (!scroller || !rows) return undefined;
    let lastTop = 0;

    const holdPlace = (): void => {
      const held = reading.current;
      if (!held?.row.isConnected || held.row.offsetTop === held.top) return;
      scroller.scrollTop += held.row.offsetTop - held.top;
      held.top = held.row.offsetTop;
    };
    // Content can grow between a scroll and its event, so only a move upwards counts as leaving.
    const onScroll = (): void => {
      holdPlace();
      const { scrollTop, scrollHeight, clientHeight } = scroller;
      const atEnd = scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS;
      const left = !atEnd && (reading.current !== undefined || scrollTop < lastTop);
      const row = left ? firstRowBelow(rows, scrollTop) : undefined;
      reading.current = row && { row, top: row.offsetTop };
      setAway(left);
      lastTop = scrollTop;
    };
    const observer = new ResizeObserver(() => {
      if (reading.current) holdPlace();
      else scroller.scrollTop = scroller.scrollHeight;
      lastTop = scroller.scrollTop;
    });

    scroller.addEventListener('scroll', onScroll);
    observer.observe(scroller);
    observer.observe(rows);
    return () => {
      scroller.removeEventListener('scroll', onScroll);
      observer.disconnect();
    };
  }, []);

  const rejoin = useCallback(() => {
    reading.current = undefined;
    ref.current?.scrollTo({ top: ref.current.scrollHeight });
  }, []);

  return { scroller: ref, away, rejoin };
}

function firstRowBelow(rows: Element, top: number): HTMLElement | undefined {
  const all = [...rows.children] as HTMLElement[];
  return all.find((row) => row.offsetTop + row.offsetHeight > top) ?? all.at(-1);
}
