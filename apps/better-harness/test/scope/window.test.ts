import { expect, test } from '@jest/globals';
import { contains, parseWindow } from '../../src/scope/window.ts';

test.each([
  ['2027-01-02', '2027-01-02T00:00:00.000Z'],
  [' 2027/1/2 ', '2027-01-02T00:00:00.000Z'],
  ['２０２７－０１－０２', '2027-01-02T00:00:00.000Z'],
  ['2027-01-02 9:30', '2027-01-02T09:30:00.000Z'],
  ['2027-01-02t09:30:15.25z', '2027-01-02T09:30:15.250Z'],
  ['2027-01-02 07:30:00 +0800', '2027-01-01T23:30:00.000Z'],
])('%j is %s', (text, moment) => {
  expect(parseWindow(text, undefined)).toEqual({ since: Date.parse(moment), until: null });
});

test.each(['01/02/2027', '2027-02-30', '2027-13-01', '2027-01-02T25:00', 'yesterday', '7'])(
  '%j is refused',
  (text) => {
    expect(() => parseWindow(undefined, text)).toThrow(/"until" is not a date.*Write it like/);
  },
);

test('a window holds its start and not its end, so it cannot be empty', () => {
  const window = parseWindow('2027-01-01', '2027-02-01');
  expect(
    [window.since - 1, window.since, window.until - 1, window.until].map((at) => contains(window, at)),
  ).toEqual([false, true, true, false]);
  expect(() => parseWindow('2027-01-01', '2027-01-01')).toThrow('the next day');
});
