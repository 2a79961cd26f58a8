import { createCipheriv, hash, randomBytes } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { decrypted, encrypted, md5Of } from '../../../src/platforms/weixin/cipher.ts';

test.each([0, 15, 2 ** 20, 2 ** 21 + 1])('%i bytes in slices give what they give whole', async (size) => {
  const [data, key] = [randomBytes(size), randomBytes(16)];
  const cipher = createCipheriv('aes-128-ecb', key, null);
  const whole = Buffer.concat([cipher.update(data), cipher.final()]);
  expect(whole.equals(await encrypted(data, key))).toBe(true);
  expect(data.equals(await decrypted(whole, key))).toBe(true);
  expect(await md5Of(data)).toBe(hash('md5', data));
});
