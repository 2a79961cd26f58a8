import { expect, test } from '@jest/globals';
import * as z from 'zod';
import { addToolView } from '../src/client/tool-views.ts';
import { defineTool } from '../src/tools/define-tool.ts';

function callFrom(block) {
  const views = new Map();
  const slots = {
    inject: (_name, register) => register(),
    register: ({ name, key }, View) => views.set(`${name} ${key}`, View),
  };
  addToolView({ slots }, 'greet', (call) => call);
  return views.get('tool.call.toolview greet')({ block });
}

test('a view is told how its call stands', () => {
  const settled = { call: { argsRaw: '{}' }, content: [{ text: 'Hi' }, { type: 'image' }], isError: false };
  expect(callFrom({ argsRaw: '{"a' })).toMatchObject({ state: 'running', rawArguments: '{"a' });
  expect(callFrom({ ...settled, meta: 1 })).toMatchObject({ state: 'done', text: 'Hi', forPage: 1 });
  expect(callFrom({ ...settled, call: null, isError: true })).toMatchObject({
    state: 'failed',
    rawArguments: '',
  });
  expect(callFrom({ ...settled, isError: true, error: { code: 'interrupted' } }).state).toBe('stopped');
});

test('what is stored for the page is plain JSON, and cannot fail the call', () => {
  const { output } = defineTool({
    name: 'greet',
    parameters: z.object({}),
    forPage: ({ person }) => ({ name: person.name, age: undefined }),
  });
  expect(output.presentationMeta({}, { person: { name: 'a' } })).toStrictEqual({ name: 'a' });
  expect(output.presentationMeta({}, {})).toBeNull();
});
