import { expect, test } from '@jest/globals';
import { compositionOf } from '../../src/wire/composition.ts';

const [rules, seal, data, schema] = [1000, 2000, 4000, 8000].map((length) => 'x'.repeat(length));
const tools = [{ schema }];
const url = `data:image/png;base64,${data}`;

test.each([
  [
    'Chat Completions',
    {
      messages: [
        { role: 'system', content: rules },
        { role: 'assistant', content: null, reasoning_opaque: seal },
        { role: 'user', content: [{ type: 'image_url', image_url: { url } }] },
      ],
    },
  ],
  [
    'Responses, with the image in a tool result',
    {
      input: [
        { role: 'developer', content: rules },
        { type: 'reasoning', encrypted_content: seal },
        { type: 'function_call_output', output: [{ type: 'input_image', image_url: url }] },
      ],
    },
  ],
  [
    "Messages, where a tool's arguments look like an image",
    {
      system: [{ type: 'text', text: rules }],
      messages: [
        { role: 'assistant', content: [{ type: 'thinking', signature: seal }] },
        { role: 'assistant', content: [{ type: 'tool_use', input: { content: [{ type: 'image' }] } }] },
        { role: 'user', content: [{ type: 'tool_result', content: [{ type: 'image', source: { data } }] }] },
      ],
    },
  ],
])('the parts of a request on %s', (_name, payload) => {
  const about = (bytes) => expect.closeTo(bytes + 50, -2);
  expect(compositionOf({ ...payload, tools }, 16_000)).toEqual({
    total: 16_000,
    instructions: about(1000),
    reasoning: about(2000),
    images: about(4000),
    tools: about(8000),
    imageCount: 1,
  });
});
