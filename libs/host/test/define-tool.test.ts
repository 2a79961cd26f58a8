import { expect, jest, test } from '@jest/globals';
import * as z from 'zod';
import { defineTool } from '../src/tools/define-tool.ts';

test('the schema for the model is made when it is first read, and only once', () => {
  const forModel = jest.fn(({ required, ...others }) => others);
  const tool = defineTool({ name: 'greet', parameters: z.object({ whom: z.string() }), forModel });
  expect(forModel).not.toHaveBeenCalled();
  expect(tool.parameters).toEqual({ type: 'object', properties: { whom: { type: 'string' } } });
  expect({ ...tool }.parameters).toBe(tool.parameters);
  expect(forModel).toHaveBeenCalledTimes(1);
});
