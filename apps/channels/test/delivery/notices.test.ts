import { expect, test } from '@jest/globals';
import { excerptOf } from '../../src/delivery/notices.ts';

test('an excerpt reads only the start of a text, and never shows the start of a secret', () => {
  const token = `123456789:${'A'.repeat(35)}`;
  for (const blanks of [0, 1990, 4090, 40_000]) {
    expect(excerptOf(`Use${' '.repeat(blanks)} ${token} ${'and more '.repeat(5000)}`, 20)).toBe(
      'Use [redacted] and …',
    );
  }
});
