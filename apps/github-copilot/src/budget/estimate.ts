/** Estimates the tokens of what a model sees. Ids, sources and replay data cost nothing. */
import type { ContentBlock, GenerateOptions, Message, ToolSchema } from '@deepseek-ai/dsh-llm';
import { BoundedMap } from '@dsh-tack/evidence';
import { ByMessage } from '../turns/by-message.ts';

/** Bytes and not characters, since a Chinese character is nearly a token. It errs on the high side for prose. */
export const BYTES_PER_TOKEN = 3.5;
const IMAGE_TOKENS = 1600;
const ROLE_TOKENS = 4;
const MAX_REMEMBERED_TOOLS = 2048;

export type Sized = Pick<GenerateOptions, 'messages' | 'system' | 'tools'>;

/** By a history's first message: its messages, which never change, and the running total at each. */
const measured = new ByMessage<{ seen: readonly Message[]; totals: number[] }>();
/** By name, since the host copies its tools for every step and serialising them all is slow. */
const ofParameters = new BoundedMap<string, number>(MAX_REMEMBERED_TOOLS);

export function tokensOf({ messages, system = '', tools = [] }: Sized): number {
  let tokens = tokensIn(system) + tokensOfHistory(messages);
  for (const tool of tools) tokens += tokensOfTool(tool);
  return tokens;
}

function tokensOfTool({ name, description, parameters }: ToolSchema): number {
  let tokens = ofParameters.get(name);
  if (tokens === undefined) ofParameters.set(name, (tokens = tokensIn(JSON.stringify({ name, parameters }))));
  return tokens + tokensIn(description);
}

/** Only what differs from the last time is measured. Finding that takes less than a look-up for each message. */
function tokensOfHistory(messages: readonly Message[]): number {
  const [first] = messages;
  if (first === undefined) return 0;
  const { seen, totals } = measured.get(first) ?? { seen: [], totals: [] };
  let same = 0;
  while (same < messages.length && messages[same] === seen[same]) same += 1;

  let tokens = totals[same - 1] ?? 0;
  if (same === messages.length) return tokens;
  totals.length = same;
  for (const { content } of messages.slice(same))
    totals.push((tokens += ROLE_TOKENS + tokensOfBlocks(content)));
  measured.set(first, { seen: [...messages], totals });
  return tokens;
}

function tokensOfBlocks(blocks: readonly ContentBlock[]): number {
  let tokens = 0;
  for (const block of blocks) {
    if ('text' in block) tokens += tokensIn(block.text);
    else if (block.type === 'tool-call') tokens += tokensIn(block.name) + tokensIn(block.arguments);
    else if (block.type === 'tool-result') tokens += tokensOfBlocks(block.content);
    else tokens += IMAGE_TOKENS;
  }
  return tokens;
}

function tokensIn(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}
