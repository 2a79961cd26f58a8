import { expect, test } from '@jest/globals';
import { eligible } from '../../src/auto/eligibility.ts';
import { fitToImages } from '../../src/auto/images.ts';

const settings = { excludedModelIds: [], longContext: false, chatMaxRequestImageBytes: 10_000 };
const models = [
  { id: 'blind', vision: false },
  { id: 'single', vision: true, imageTypes: ['image/png', 'image/webp'], imageCount: 1 },
  { id: 'small', vision: true, imageTypes: ['image/png'], imageBytes: 100 },
];

const image = (type, bytes = 1) => ({ type: 'image', attachment: { mediaType: `image/${type}`, bytes } });
const prompt = (...content) => ({ role: 'user', source: { kind: 'user' }, content });

function candidates(...messages) {
  const fit = fitToImages(models, { messages }, settings);
  return eligible(fit.models, fit.needs, settings).map(({ id }) => id);
}

test.each([
  ['no image', [prompt()], ['blind', 'single', 'small']],
  ['two new images', [prompt(image('png'), image('png'))], ['small']],
  ['a large new image', [prompt(image('png', 101))], ['single']],
  ['an earlier image that one model reads', [prompt(image('webp')), prompt()], ['single']],
  ['an earlier image that none reads', [prompt(image('gif')), prompt()], ['single', 'small']],
])('the candidates for %s', (_name, messages, ids) => {
  expect(candidates(...messages)).toEqual(ids);
});

test('a new image that no model takes is refused with the reason', () => {
  expect(() => candidates(prompt(image('gif')))).toThrow('does not read image/gif');
});
