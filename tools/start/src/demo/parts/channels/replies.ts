/** What the scripted model says in the channels demo. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { ModelReply, ModelRequest } from '@dsh-tack/testkit';

export const TASKS = {
  code: 'Show me the cart code',
  picture: 'What do you see?',
  file: 'Send me the cart file',
};

/** Slow enough for the preview, which changes once a second, to be seen growing. */
const WORD_MS = 100;

export function reply(request: ModelRequest): ModelReply | string | undefined {
  const { prompt, toolNames, toolResults } = request;
  const asks = (task: string): boolean => prompt.toLowerCase().includes(task.toLowerCase());
  if (!toolNames.includes('channel_send_media')) return undefined;

  const [result] = toolResults;
  if (asks(TASKS.code)) {
    if (result === undefined) return { toolCalls: [{ name: 'read', arguments: { file_path: 'cart.js' } }] };
    return { text: wordByWord(explained(result)) };
  }
  if (asks(TASKS.file)) {
    if (result === undefined)
      return { toolCalls: [{ name: 'channel_send_media', arguments: { path: 'cart.js' } }] };
    return result.startsWith('Sent')
      ? 'There it is.'
      : 'The file was not sent. Ask again to get another chance.';
  }

  const picture = pictureIn(request);
  if (picture !== undefined) {
    return `A scripted model cannot see, but the picture reached it, within DSH's limits: **${picture}**.`;
  }
  const tasks = Object.values(TASKS).map((task) => `- ${task}`);
  return `I am the demo's scripted model, and I only know these tasks. The second needs a picture.\n\n${tasks.join('\n')}`;
}

function explained(numberedFile: string): string {
  const lines = [...numberedFile.matchAll(/^\d+: (.*)$/gm)].map(([, line]) => line);
  return `This is **cart.js**:

\`\`\`js
${lines.join('\n')}
\`\`\`

- It multiplies each item's \`price\` by its \`quantity\`, and adds up the results.
- An empty cart costs nothing.
- An item with no quantity makes the whole total *NaN*.`;
}

async function* wordByWord(text: string): AsyncIterable<string> {
  for (const word of text.split(/(?<=\s)(?=\S)/)) yield await sleep(WORD_MS, word);
}

/** The type and size of a picture in the current turn. */
function pictureIn({ body: { messages } }: ModelRequest): string | undefined {
  const turn = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
  const [, type, base64 = ''] = /"data:image\/(\w+);base64,([^"]+)/.exec(JSON.stringify(turn)) ?? [];
  return type && `${type.toUpperCase()}, ${Math.ceil(Buffer.byteLength(base64, 'base64') / 1024)} KB`;
}
