/** Moves and resizes the overlay by pointer and by keyboard, and remembers where the user has put it. */
import { useRef, useState, type DOMAttributes, type KeyboardEvent, type PointerEvent } from 'react';
import * as z from 'zod/mini';
import { remembered } from '../panel/remembered.ts';
import { boxIn, moved, resized, type Box, type Edge, type Offset, type Place } from './geometry.ts';
import { useRoom } from './use-room.ts';

const STEP = 20;
const ARROWS: Readonly<Record<string, Offset>> = {
  ArrowLeft: { x: -STEP, y: 0 },
  ArrowRight: { x: STEP, y: 0 },
  ArrowUp: { x: 0, y: -STEP },
  ArrowDown: { x: 0, y: STEP },
};

const pixels = z.number();
const stored = remembered<Place | null>(
  'localStorage',
  'place',
  z.nullable(z.object({ left: pixels, top: pixels, width: pixels, height: pixels, windowWidth: pixels })),
);

export interface Placement {
  readonly box: Box;
  /** For an element that drags an edge or, with none, the whole overlay. */
  readonly dragging: (edge?: Edge) => DOMAttributes<HTMLElement>;
  readonly onKeyDown: (event: KeyboardEvent) => void;
  readonly reset: () => void;
}

export function usePlacement(sessionId: string): Placement {
  const room = useRoom(sessionId);
  const [place, setPlace] = useState(() => stored.read() ?? null);
  const drag = useRef({ box: boxIn(room, place), x: 0, y: 0 });
  const box = boxIn(room, place);

  const put = (next: Place | null): void => {
    setPlace(next);
    stored.write(next);
  };
  const shift = (from: Box, edge: Edge | undefined, offset: Offset): void => {
    const next = edge ? resized(room, from, edge, offset) : moved(room, from, offset);
    put({ ...next, windowWidth: room.width });
  };

  return {
    box,
    reset: () => put(null),
    dragging: (edge) => ({
      onPointerDown({ button, currentTarget, pointerId, clientX, clientY }: PointerEvent) {
        if (button !== 0) return;
        currentTarget.setPointerCapture(pointerId);
        drag.current = { box, x: clientX, y: clientY };
      },
      onPointerMove({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
        if (!currentTarget.hasPointerCapture(pointerId)) return;
        const start = drag.current;
        shift(start.box, edge, { x: clientX - start.x, y: clientY - start.y });
      },
    }),
    onKeyDown(event) {
      const offset = ARROWS[event.key];
      if (event.altKey || event.metaKey || (!offset && event.key !== 'Home')) return;
      event.preventDefault();
      // The overlay starts at the right, so it is its left edge that has room to go.
      if (offset) shift(box, event.shiftKey ? 'sw' : undefined, offset);
      else put(null);
    },
  };
}
