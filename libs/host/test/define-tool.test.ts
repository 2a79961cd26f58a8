import { expect, jest, test } from '@jest/globals';
import * as z from 'zod';
import { defineTool } from '../src/tools/define-tool.ts';

test('the schema for the model is made when it is first read, and only once', () => {
  const build = jest.fn(() => z.object({ whom: z.string().optional() }));
  const tool = defineTool({ name: 'greet', parameters: z.lazy(build) });
  expect(build).not.toHaveBeenCalled();
  expect(tool.parameters).toEqual({ type: 'object', properties: { whom: { type: 'string' } } });
  expect({ ...tool }.parameters).toBe(tool.parameters);
});
