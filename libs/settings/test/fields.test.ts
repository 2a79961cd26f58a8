import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { proxyUrlField, serviceUrlField } from '../src/fields.ts';

const start = fc.constantFrom('https://', 'http://', 'HTTPS://', 'https:', 'http:\\\\', ' https://', '');
const rest = fc.string({
  unit: fc.constantFrom('git.example', 'localhost', '/', '\\', '..', ':8', '@', '?', '#', '\n', ' ', 'é'),
  maxLength: 5,
});

test('a service address that is accepted is safe, and a path can be put after it', async () => {
  await fc.assert(
    fc.property(start, rest, (first, second) => {
      const { success, data } = serviceUrlField.safeParse(first + second);
      fc.pre(success);
      expect(data).toMatch(/^(?:https:\/\/[^@/]+|http:\/\/localhost(?::\d+)?)(?:\/[^?#]*[^?#/])?$/);
      expect(new URL(`${data}/user`).href).toBe(`${data}/user`);
    }),
  );
});

test('a proxy address that is accepted has its scheme, and no space or password', async () => {
  await fc.assert(
    fc.property(start, rest, (first, second) => {
      const { success, data } = proxyUrlField.safeParse(first + second);
      fc.pre(success && data !== '');
      expect(data).toMatch(/^https?:\/\/[^\s\\]+$/i);
      expect(new URL(data).password).toBe('');
    }),
  );
});
