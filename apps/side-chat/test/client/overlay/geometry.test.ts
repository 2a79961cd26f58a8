import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { boxIn, EDGES, moved, resized } from '../../../src/client/overlay/geometry.ts';

const roomOf = (width, height, composerTop, composerWidth = 780) => ({
  width,
  height,
  corner: { right: width, top: 76 },
  composer: { left: (width - composerWidth) / 2, right: (width + composerWidth) / 2, top: composerTop },
});
const LAPTOP = roomOf(1280, 860, 720);

const between = (min, max) => fc.integer({ min, max });
const rooms = fc.tuple(between(200, 3000), between(200, 2000), between(20, 2100), between(100, 1200));
const offset = fc.record({ x: between(-3000, 3000), y: between(-3000, 3000) });
const gestures = fc.array(fc.tuple(rooms, fc.constantFrom(undefined, ...EDGES), offset));

function expectClear({ width, height, composer }, box) {
  const [right, bottom] = [box.left + box.width, box.top + box.height];
  expect(
    Math.min(box.left, box.top, box.width, box.height, width - right, height - bottom),
  ).toBeGreaterThanOrEqual(0);
  expect(right <= composer.left || box.left >= composer.right || bottom <= composer.top).toBe(true);
}

test('whatever the user does and however the room changes, it stays in the window and off the composer', () =>
  fc.assert(
    fc.property(gestures, (steps) => {
      let place = null;
      for (const [size, edge, by] of steps) {
        const room = roomOf(...size);
        const box = boxIn(room, place);
        expectClear(room, box);
        const next = edge ? resized(room, box, edge, by) : moved(room, box, by);
        expectClear(room, next);
        place = { ...next, windowWidth: room.width };
        expect(boxIn(room, place)).toEqual(next);
      }
    }),
  ));

test.each([
  ['above the composer', LAPTOP, { left: 850, top: 86, width: 420, height: 624 }],
  ['beside it, at full height', roomOf(2000, 860, 720), { left: 1570, top: 86, width: 420, height: 764 }],
  ['across a narrow window', roomOf(500, 860, 720), { left: 10, top: 86, width: 480, height: 624 }],
  [
    'over the header, in a short window',
    roomOf(1280, 400, 300),
    { left: 850, top: 30, width: 420, height: 260 },
  ],
])('it starts %s', (_name, room, box) => {
  expect(boxIn(room, null)).toEqual(box);
});

test('it keeps its size against an obstacle, its other edges in a resize, and its side of the window', () => {
  const box = { left: 800, top: 100, width: 400, height: 300 };
  expect(moved(LAPTOP, box, { x: 999, y: 999 })).toEqual({ ...box, left: 870, top: 410 });
  expect(resized(LAPTOP, box, 'nw', { x: 999, y: -50 })).toEqual({
    left: 900,
    top: 50,
    width: 300,
    height: 350,
  });
  expect(boxIn(roomOf(1480, 860, 720), { ...box, windowWidth: 1280 }).left).toBe(1000);
  expect(boxIn(roomOf(1480, 860, 720), { ...box, left: 50, windowWidth: 1280 }).left).toBe(50);
});
