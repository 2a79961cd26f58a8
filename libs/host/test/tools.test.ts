import { beforeAll, expect, test } from '@jest/globals';
import * as z from 'zod';
import { parametersOf } from '../src/tools/parameters.ts';
import { bootSample } from './fixtures/boot.ts';

let host;
beforeAll(async () => void (host = await bootSample()));

async function resultOf(args) {
  host.model.script = ({ toolResults }) =>
    toolResults[0] ?? { toolCalls: [{ name: 'sample_tool', arguments: args }] };
  return (await (await host.newSession()).ask('go')).text;
}

test('a null argument counts as left out, and any result is made into JSON that the host accepts', async () => {
  expect(await resultOf({ times: null })).toBe('{"times":1,"id":"18446744073709551616"}');
});

test.each([
  [{ times: 4 }, /Invalid arguments\. times: .*3/],
  [{ tims: 2 }, /Invalid arguments\. .*tims/],
])('%j is refused with the reason', async (args, reason) => {
  expect(await resultOf(args)).toMatch(reason);
});

test("parameters keep to the host's subset of JSON Schema, whatever their names", async () => {
  const { assertSupportedJsonSchema } = await import('@deepseek-ai/dsh-tools');
  const parameters = parametersOf(
    z.strictObject({
      minimum: z.int().min(1).describe('From 1'),
      labels: z.array(z.union([z.string().max(9), z.strictObject({ id: z.number() })])).optional(),
    }),
  );
  expect(() => assertSupportedJsonSchema(JSON.parse(JSON.stringify(parameters)))).not.toThrow();
  expect(parameters).toMatchObject({
    required: ['minimum'],
    properties: { minimum: { type: 'integer', description: 'From 1' } },
  });
});
