/**
 * Keeps the panel between main's header and its composer, which grows with a draft or an approval card.
 * No slot reports where they are, so they are measured. On a page without these marks, the style sheet decides.
 */
import { useLayoutEffect, useRef, type RefObject } from 'react';

export function usePlacement(): RefObject<HTMLElement> {
  const frame = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const conversation = document.querySelector('[data-conversation-scroll]');
    const composer = document.querySelector('[data-composer-seat]');
    if (!conversation || !composer) return undefined;

    const place = (): void => {
      const { top, right, width } = conversation.getBoundingClientRect();
      const bottom = window.innerHeight - composer.getBoundingClientRect().top;
      for (const [name, pixels] of Object.entries({ top, right: window.innerWidth - right, bottom, width })) {
        frame.current?.style.setProperty(`--free-${name}`, `${pixels}px`);
      }
    };
    const observer = new ResizeObserver(place);
    observer.observe(conversation);
    observer.observe(composer);
    return () => observer.disconnect();
  }, []);

  return frame;
}
