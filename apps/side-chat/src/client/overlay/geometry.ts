/** Where the overlay may be: inside the window, and never over main's composer. All figures are CSS pixels. */

const GAP = 10;
const USUAL_WIDTH = 420;
const MIN_WIDTH = 300;
const MIN_HEIGHT = 260;
/** In a narrower window, what shows beside the overlay is of no use. */
const NARROW_WINDOW = 560;

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Room {
  readonly width: number;
  readonly height: number;
  /** The top right corner of main's conversation. */
  readonly corner: { readonly right: number; readonly top: number };
  /** It is taken to reach down to the window's edge. */
  readonly composer: { readonly left: number; readonly right: number; readonly top: number };
}

/** Where the user has put the overlay, and in how wide a window. */
export interface Place extends Box {
  readonly windowWidth: number;
}

export interface Offset {
  readonly x: number;
  readonly y: number;
}

export const EDGES = ['n', 's', 'w', 'e', 'nw', 'ne', 'sw', 'se'] as const;
export type Edge = (typeof EDGES)[number];

/** The place gives way to a smaller room, and comes back with a larger one. */
export function boxIn(room: Room, place: Place | null): Box {
  if (place === null) {
    const width = room.width < NARROW_WINDOW ? room.width : USUAL_WIDTH;
    const { right, top } = room.corner;
    return fit(room, { left: right - GAP - width, top: top + GAP, width, height: room.height });
  }
  const keepsRight = place.left + place.width / 2 > place.windowWidth / 2;
  return fit(room, { ...place, left: place.left + (keepsRight ? room.width - place.windowWidth : 0) });
}

/** It keeps its size, as far as there is room where it lands. */
export function moved(room: Room, box: Box, { x, y }: Offset): Box {
  const across = fit(room, { ...box, left: box.left + x });
  const top = Math.min(box.top + y, floorUnder(room, across) - box.height);
  return fit(room, { ...across, top, height: box.height });
}

/** The opposite edges stay where they are. */
export function resized(room: Room, box: Box, edge: Edge, { x, y }: Offset): Box {
  let { left, top } = box;
  let [right, bottom] = [left + box.width, top + box.height];
  if (edge.includes('w')) left = clamp(left + x, GAP, right - MIN_WIDTH);
  if (edge.includes('e')) right = clamp(right + x, left + MIN_WIDTH, room.width - GAP);
  if (edge.includes('n')) top = clamp(top + y, GAP, bottom - MIN_HEIGHT);
  if (edge.includes('s')) bottom = Math.max(bottom + y, top + MIN_HEIGHT);
  return fit(room, { left, top, width: right - left, height: bottom - top });
}

/** Short of height it first shrinks, then rises, and only then goes below its smallest size. */
function fit(room: Room, box: Box): Box {
  const width = Math.min(Math.max(box.width, MIN_WIDTH), room.width - 2 * GAP);
  const left = clamp(box.left, GAP, room.width - GAP - width);
  const floor = floorUnder(room, { left, width });
  const top = clamp(box.top, GAP, floor - MIN_HEIGHT);
  return { left, top, width, height: clamp(Math.max(box.height, MIN_HEIGHT), 0, floor - top) };
}

function floorUnder({ height, composer }: Room, { left, width }: Pick<Box, 'left' | 'width'>): number {
  const isAbove = left < composer.right && left + width > composer.left;
  return (isAbove ? Math.min(composer.top, height) : height) - GAP;
}

/** Where the bounds cross, the lower one wins. */
function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(value, highest));
}
