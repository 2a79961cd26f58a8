/** Keeps a scroller at its end as it fills, unless the user has scrolled up to read. */
import { useLayoutEffect, useRef, type RefObject } from 'react';

const NEAR_END_PIXELS = 8;

/** `rejoin` brings the user back to the end, as when they send a question. */
export function useFollowEnd(rejoin: boolean): RefObject<HTMLDivElement> {
  const ref = useRef<HTMLDivElement>(null);
  const following = useRef(true);

  useLayoutEffect(() => {
    if (rejoin) following.current = true;
  }, [rejoin]);

  useLayoutEffect(() => {
    const scroller = ref.current;
    if (!scroller?.firstElementChild) return undefined;
    let lastTop = 0;

    // Content can grow between a scroll and its event, so only a move upwards counts as leaving.
    const onScroll = (): void => {
      const { scrollTop, scrollHeight, clientHeight } = scroller;
      if (scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS) following.current = true;
      else if (scrollTop < lastTop) following.current = false;
      lastTop = scrollTop;
    };
    const observer = new ResizeObserver(() => {
      if (!following.current) return;
      scroller.scrollTop = scroller.scrollHeight;
      lastTop = scroller.scrollTop;
    });

    scroller.addEventListener('scroll', onScroll);
    observer.observe(scroller);
    observer.observe(scroller.firstElementChild);
    return () => {
      scroller.removeEventListener('scroll', onScroll);
      observer.disconnect();
    };
  }, []);

  return ref;
}
