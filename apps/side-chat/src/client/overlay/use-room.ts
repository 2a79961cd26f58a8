/** Measures the window and main's composer, which grows with a draft or an approval card. No slot reports them. */
import { useLayoutEffect, useState } from 'react';
import { conversationParts } from '@dsh-tack/host/client';
import type { Room } from './geometry.ts';

/** For a page on which they cannot be found. */
const USUAL_HEADER_HEIGHT = 76;
const USUAL_COMPOSER_HEIGHT = 160;

export function useRoom(sessionId: string): Room {
  const [room, setRoom] = useState(measure);

  useLayoutEffect(() => {
    const update = (): void => setRoom(measure());
    const observer = new ResizeObserver(update);
    for (const part of Object.values(conversationParts())) if (part) observer.observe(part);
    window.addEventListener('resize', update);
    return () => {
      observer.disconnect();
      window.removeEventListener('resize', update);
    };
  }, [sessionId]);

  return room;
}

function measure(): Room {
  const { innerWidth: width, innerHeight: height } = window;
  const parts = conversationParts();
  const seat = shownRect(parts.composerSeat) ?? {
    left: 0,
    right: width,
    top: height - USUAL_COMPOSER_HEIGHT,
  };
  // The seat spans the conversation. Its card is narrower, and hidden while main asks the user something.
  const { left, right } = shownRect(parts.composerCard) ?? seat;
  const corner = shownRect(parts.conversation) ?? { right: width, top: USUAL_HEADER_HEIGHT };
  return { width, height, corner, composer: { left, right, top: seat.top } };
}

function shownRect(element: Element | null): DOMRect | undefined {
  const rect = element?.getBoundingClientRect();
  return rect?.width ? rect : undefined;
}
