import { expect, test } from '@jest/globals';
import { objectionTo } from '../../../src/client/attachments/admission.ts';

const LIMITS = {
  maxAttachments: 2,
  maxTotalBytes: 100,
  imageTypes: ['image/png'],
  maxImageBytes: 80,
  maxTextFileBytes: 50,
  maxQuestionLength: 10,
};
const held = (bytes: number) => ({
  name: 'a',
  mediaType: '',
  base64: Buffer.alloc(bytes).toString('base64'),
});

test.each([
  ['image/png', 80, [0], [20], undefined],
  ['image/png', 81, [0], [], 'imageTooLarge'],
  ['image/png', 80, [0], [21], 'totalTooLarge'],
  ['video/mp2t', 50, [108, 101, 116], [], undefined],
  ['', 50, [255, 254, 97, 0], [], undefined],
  ['', 51, [97], [], 'textTooLarge'],
  ['image/tiff', 500, [73, 73, 42, 0], [], 'unusable'],
  ['application/pdf', 9, [37, 226, 227, 207], [], 'unusable'],
  ['', 9, [97, 228, 189], [], undefined],
  ['', 0, [], [], 'empty'],
  ['', 1, [97], [1, 1], 'tooMany'],
])('a file of type %j and %d bytes, starting %j, beside %j: %s', (type, size, head, others, objection) => {
  expect(objectionTo({ type, size, head: Uint8Array.from(head) }, others.map(held), LIMITS)).toBe(objection);
});
